//! Something to tell a person, before it has any words: a name in the catalogue, and the values that go with it.
//!
//! A room declares its warnings, errors and verdicts with [`facts!`]. The labels and headings of a view, which no code
//! looks at again, are made on the spot with [`message!`]. Only `words` turns either into a sentence.

/// A [`Message`], written like a struct: `message!(SafeCells { count, first: cells[0] })`.
macro_rules! message {
    ($name:ident $({ $($field:ident $(: $value:expr)?),* $(,)? })?) => {
        $crate::message::Message {
            name: stringify!($name),
            values: vec![$($((stringify!($field), $crate::message::message!(@value $field $($value)?))),*)?],
        }
    };
    (@value $field:ident) => { $crate::message::Value::from($field) };
    (@value $field:ident $value:expr) => { $crate::message::Value::from($value) };
}

/// Declares an enum whose variants are entries of the catalogue, and whose fields are their variables.
macro_rules! facts {
    ($(#[$about:meta])* $visibility:vis enum $kind:ident {
        $($(#[doc = $doc:literal])* $(#[cfg($built:meta)])? $name:ident $({ $($field:ident: $held:ty),* $(,)? })?,)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        #[allow(clippy::enum_variant_names, reason = "the names of entries are global, so they often share a word")]
        $visibility enum $kind {
            $($(#[doc = $doc])* $(#[cfg($built)])? $name $({ $($field: $held),* })?,)*
        }

        impl From<$kind> for $crate::message::Message {
            fn from(fact: $kind) -> Self {
                match fact {
                    $($(#[cfg($built)])? $kind::$name $({ $($field),* })? => $crate::message::message!($name $({ $($field),* })?),)*
                }
            }
        }

        impl From<$kind> for $crate::message::Value {
            fn from(fact: $kind) -> Self {
                Self::Message(fact.into())
            }
        }
    };
}

pub(crate) use {facts, message};

/// The name of a folder in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language(pub &'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

/// The name of an entry in `locales/`, and the values of its variables.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Message {
    pub name: &'static str,
    pub values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    /// A number, and how many decimals it is written with.
    Number(f64, usize),
    /// From 0 to 1. It is written in percent.
    Chance(f64),
    /// A name, a symbol or a user's own text, which no language changes.
    Text(String),
    /// It is written as "a, b and c". For a list `$cells`, the entry also gets `$cells-count`.
    List(Vec<Value>),
    Message(Message),
}

impl Message {
    /// A rare detail of a damaged file or of the system, which stays in English.
    pub fn plain(text: impl ToString) -> Self {
        message!(Plain { text: text.to_string() })
    }
}

impl Value {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

macro_rules! values {
    ($($kind:ty => |$value:ident| $made:expr,)*) => {
        $(impl From<$kind> for Value {
            fn from($value: $kind) -> Self {
                $made
            }
        })*
    };
}

values! {
    u8 => |number| Self::Number(number.into(), 0),
    u32 => |number| Self::Number(number.into(), 0),
    i32 => |number| Self::Number(number.into(), 0),
    u64 => |number| Self::Number(number as f64, 0),
    i64 => |number| Self::Number(number as f64, 0),
    usize => |number| Self::Number(number as f64, 0),
    bool => |yes| if yes { "yes" } else { "no" }.into(),
    char => |symbol| Self::Text(symbol.into()),
    &str => |text| Self::Text(text.into()),
    String => |text| Self::Text(text),
    Message => |message| Self::Message(message),
}

/// An entry selects on `none`.
impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or("none".into(), Into::into)
    }
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::list(items)
    }
}
