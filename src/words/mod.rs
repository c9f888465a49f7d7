//! The one place where a [`Message`] becomes a sentence, from the Fluent catalogue in `locales/`.
//!
//! An entry may have an attribute for a [`Front`], which is then said in place of its value. Advice that names a setting
//! has no value, but only such attributes, so a front end that lacks the setting says nothing.

mod catalogue;
mod error;
mod proof;
#[cfg(test)]
mod tests;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentValue};

pub use self::catalogue::add_language;
use crate::message::{Language, Message, Value, message};

/// A longer list ends in "and 7 more".
const LONGEST_LIST: usize = 12;

/// Who is speaking, as far as that decides which settings can be named, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Front {
    /// A request's keys: JSON, the library and the packages.
    #[default]
    Request,
    /// The options of `mine-hint` and `mine-hint follow`.
    Program,
    /// The options of `mine-hint review`.
    Review,
    /// The options of `play`, `autoplay` and `generate`.
    Games,
    /// The controls of the page's "Hint".
    Page,
    /// The controls of the page's "Follow my game".
    Follow,
    /// The page's "Play" and "Review", which have no settings but can point to its other parts.
    PageGames,
    /// No settings at all, as within a game.
    Bare,
}

impl Front {
    /// The name of its attribute.
    fn attribute(self) -> &'static str {
        match self {
            Self::Request => "request",
            Self::Program => "program",
            Self::Review => "review",
            Self::Games => "games",
            Self::Page => "page",
            Self::Follow => "follow",
            Self::PageGames => "page-games",
            Self::Bare => "bare",
        }
    }
}

/// Says messages for one front end, in one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Words {
    pub front: Front,
    pub language: Language,
}

impl Words {
    pub const fn new(front: Front) -> Self {
        Self { front, language: Language::ENGLISH }
    }

    /// The same in another language, if one is given.
    pub fn speaking(self, language: impl Into<Option<Language>>) -> Self {
        Self { language: language.into().unwrap_or(self.language), ..self }
    }

    /// The sentence, which is empty if this front end has none.
    pub fn say(self, message: impl Into<Message>) -> String {
        self.offer(&message.into()).unwrap_or_default()
    }

    /// The sentences of those messages that this front end has one for.
    pub fn lines<'a>(self, messages: impl IntoIterator<Item = &'a Message>) -> Vec<String> {
        messages.into_iter().filter_map(|message| self.offer(message)).collect()
    }

    /// The same, run together.
    pub fn paragraph<'a>(self, messages: impl IntoIterator<Item = &'a Message>) -> String {
        self.joined(self.lines(messages))
    }

    pub fn joined(self, sentences: Vec<String>) -> String {
        sentences.into_iter().reduce(|first, next| self.say(message!(Sentences { first, next }))).unwrap_or_default()
    }

    /// A value by itself, as for a cell of a table.
    pub fn value_text(self, value: Value) -> String {
        self.say(crate::message::message!(Plain { text: value }))
    }

    fn offer(self, message: &Message) -> Option<String> {
        self.format(message, Some(self.front.attribute())).or_else(|| self.format(message, None))
    }

    /// An entry's attribute or its value, if it has that.
    fn format(self, message: &Message, attribute: Option<&str>) -> Option<String> {
        let catalogue = self.language.catalogue();
        let entry = catalogue.get_message(message.name).unwrap_or_else(|| panic!("{} has no entry", message.name));
        let pattern = match attribute {
            Some(name) => entry.get_attribute(name)?.value(),
            None => entry.value()?,
        };
        let (mut variables, mut faults) = (FluentArgs::new(), Vec::new());
        for (name, value) in &message.values {
            variables.set(*name, self.value(value));
            if let Value::List(items) = value {
                variables.set(format!("{name}-count"), items.len());
            }
        }
        let sentence = catalogue.format_pattern(pattern, Some(&variables), &mut faults).into_owned();
        // Advice that this front end lacks leaves a gap at the end.
        let sentence = sentence.trim_end().to_owned();
        debug_assert!(faults.is_empty(), "{}: {faults:?}", message.name);
        Some(sentence)
    }

    fn value(self, value: &Value) -> FluentValue<'static> {
        match value {
            &Value::Number(number, decimals) => {
                let scale = 10u32.pow(decimals as u32) as f64;
                let minimum_fraction_digits = Some(decimals).filter(|&decimals| decimals > 0);
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                let number = FluentNumber::new((number * scale).round() / scale, options);
                // Fluent writes every language's fractions with a point.
                match minimum_fraction_digits.map(|_| self.say(message!(DecimalMark))) {
                    Some(mark) if mark != "." => number.as_string().replace('.', &mark).into(),
                    _ => number.into(),
                }
            }
            &Value::Chance(chance) => self.percent(chance).into(),
            Value::Text(text) => text.clone().into(),
            Value::List(items) => self.list(items).into(),
            Value::Message(message) => self.offer(message).unwrap_or_default().into(),
        }
    }

    /// A chance to a tenth of a percent. Only certainty reads as 0% or 100%.
    pub fn percent(self, chance: f64) -> String {
        self.say(match (chance * 1000.0).round() as u32 {
            0 if chance > 0.0 => message!(NearlyNever),
            1000 if chance < 1.0 => message!(NearlyAlways),
            tenths => {
                message!(Percent { number: Value::Number(f64::from(tenths) / 10.0, usize::from(tenths % 10 > 0)) })
            }
        })
    }

    fn list(self, items: &[Value]) -> String {
        let named = if items.len() > LONGEST_LIST { LONGEST_LIST - 1 } else { items.len() };
        let more = (named < items.len()).then(|| message!(ListRest { count: items.len() - named }).into());
        let mut items: Vec<Value> = items[..named].iter().cloned().chain(more).collect();
        let last = items.pop().unwrap_or("".into());
        match items.into_iter().reduce(|first, next| message!(ListMiddle { first, next }).into()) {
            Some(first) => self.say(message!(ListEnd { first, last })),
            None => self.say(message!(Plain { text: last })),
        }
    }
}
