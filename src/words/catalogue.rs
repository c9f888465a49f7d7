//! Each language's entries. A catalogue is parsed when it is first wanted, and then kept.

use std::str::FromStr;
use std::sync::{LazyLock, RwLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use crate::board::{Cell, Error};
use crate::message::{Language, message};
use crate::order::Order;

pub(super) type Catalogue = FluentBundle<FluentResource>;

#[cfg(feature = "languages")]
static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");
#[cfg(not(feature = "languages"))]
static ENGLISH_ALONE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales/en");

static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| parse(Language::ENGLISH, Language::ENGLISH.sources()));
static OTHERS: RwLock<Vec<(Language, &Catalogue)>> = RwLock::new(Vec::new());

impl Language {
    /// Those that are built in, and those that the host has added.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::ENGLISH];
        #[cfg(feature = "languages")]
        all.extend(LOCALES.dirs().filter_map(|folder| folder.path().to_str().map(Self)));
        all.extend(OTHERS.read().iter().flat_map(|others| others.iter().map(|other| other.0)));
        all.order_by_key(|language| language.0);
        all.dedup();
        all
    }

    /// The texts of its built-in files.
    pub(super) fn sources(self) -> impl Iterator<Item = &'static str> {
        #[cfg(feature = "languages")]
        let folder = LOCALES.get_dir(self.0);
        #[cfg(not(feature = "languages"))]
        let folder = (self == Self::ENGLISH).then_some(&ENGLISH_ALONE);
        let files = folder.into_iter().flat_map(Dir::files);
        files
            .filter(|file| file.path().extension().is_some_and(|end| end == "ftl"))
            .filter_map(|file| file.contents_utf8())
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        if self == Self::ENGLISH {
            return &ENGLISH;
        }
        let parsed = OTHERS.read().ok().and_then(|others| Some(others.iter().find(|other| other.0 == self)?.1));
        parsed.unwrap_or_else(|| keep(self, self.sources()))
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads `ja`, or a locale such as `ja-JP` or `ja_JP.UTF-8`.
    fn from_str(name: &str) -> Result<Self, Error> {
        let (code, all) = (name.split(['-', '_', '.']).next().unwrap_or_default(), Self::all());
        let unknown = || {
            let names = all.iter().map(|language| language.0).collect::<Vec<&str>>().join(", ");
            Error::usage(message!(NoSuchLanguage { name, names }))
        };
        all.iter().copied().find(|language| language.0.eq_ignore_ascii_case(code)).ok_or_else(unknown)
    }
}

/// Adds a language that is not built in, from all its files as one text. This is not a supported part of the library.
pub fn add_language(code: &str, source: &str) {
    if code.parse::<Language>().is_err() {
        keep(Language(String::from(code).leak()), [source].into_iter());
    }
}

fn keep<'a>(language: Language, sources: impl Iterator<Item = &'a str>) -> &'static Catalogue {
    let catalogue = Box::leak(Box::new(parse(language, sources)));
    OTHERS.write().expect("nothing can fail while it is held").push((language, catalogue));
    catalogue
}

fn parse<'a>(language: Language, sources: impl Iterator<Item = &'a str>) -> Catalogue {
    let mut catalogue = FluentBundle::new_concurrent(vec![language.0.parse().unwrap_or_default()]);
    // The marks that isolate a variable's direction would show in a terminal.
    catalogue.set_use_isolating(false);
    catalogue.add_function("CAPITAL", capital).expect("there is no such function yet");
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).expect("the catalogue is well formed");
        catalogue.add_resource_overriding(resource);
    }
    catalogue
}

/// `CAPITAL($phrase)` starts a sentence with a phrase. A cell's name keeps its small letter.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    let [FluentValue::String(phrase)] = values else { return FluentValue::Error };
    let starts_with_a_cell = phrase.split([' ', ',']).next().is_some_and(|word| word.parse::<Cell>().is_ok());
    let mut letters = phrase.chars();
    match letters.next().filter(|_| !starts_with_a_cell) {
        Some(first) => first.to_uppercase().chain(letters).collect::<String>().into(),
        None => phrase.clone().into(),
    }
}
