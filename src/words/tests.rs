//! The catalogue has just the entries that the code names, and each uses only variables that it is given.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;
use walkdir::WalkDir;

use super::{Front, Words};
use crate::message::{Language, Value, message};

type Entries = BTreeMap<String, BTreeSet<String>>;

fn sources(folder: &str) -> impl Iterator<Item = String> {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().map(Result::unwrap);
    let files = files.filter(|file| !["tests.rs", "message.rs"].contains(&file.file_name().to_str().unwrap()));
    files.filter_map(|file| std::fs::read_to_string(file.path()).ok())
}

/// The names of the fields in the braces that `text` starts with, if it does.
fn fields(text: &str) -> BTreeSet<String> {
    let (mut depth, mut outermost) = (0, String::new());
    for symbol in text.trim_start().chars().take_while(|_| text.trim_start().starts_with('{')) {
        depth += i32::from("{([".contains(symbol)) - i32::from("})]".contains(symbol));
        match depth {
            0 => break,
            1 if !"{})]".contains(symbol) => outermost.push(symbol),
            _ => {}
        }
    }
    let names = outermost.split(',').map(|field| field.split(':').next().unwrap().trim().to_owned());
    names.filter(|name| !name.is_empty()).collect()
}

/// For each name that the code uses, the variables that it is given everywhere.
fn named_in_the_code() -> Entries {
    let [message, facts, variant, script, page] = [
        r"message!\(\s*(\w+)",
        r"(?s)facts! \{.*?\n\}",
        r"(?m)^ {8}([A-Z]\w+)",
        r#"say\(\s*"(\w+)",?"#,
        r#"data-\w+(?:="|>)([A-Z]\w+)"#,
    ]
    .map(|pattern| Regex::new(pattern).unwrap());
    let mut named =
        Entries::from([("Plain".to_owned(), ["text".to_owned()].into()), ("LanguageName".to_owned(), [].into())]);
    let mut note = |pattern: &Regex, text: &str| {
        for found in pattern.captures_iter(text) {
            let given = fields(&text[found.get_match().end()..]);
            named.entry(found[1].to_owned()).or_insert(given.clone()).retain(|name| given.contains(name));
        }
    };
    for source in sources("src").chain(sources("web/page")).chain(sources("web/static")) {
        [&message, &script, &page].into_iter().for_each(|pattern| note(pattern, &source));
        facts.find_iter(&source).for_each(|block| note(&variant, block.as_str()));
    }
    named
}

/// Each entry's name and its text.
fn entries(language: Language) -> Vec<(String, String)> {
    let entry = Regex::new(r"(?m)^([A-Z]\w*) =(.*(?:\n[ }].*)*)").unwrap();
    let found = language.sources().flat_map(|source| entry.captures_iter(source));
    found.map(|found| (found[1].to_owned(), found[2].to_owned())).collect()
}

#[test]
fn each_catalogue_fits_the_code() {
    let named = named_in_the_code();
    Language::all().into_iter().for_each(|language| check_catalogue(&named, language));
}

#[test]
fn each_translation_has_the_parts_of_the_english_and_prints_the_same_variables() {
    let [attribute, printed] =
        [r"\n    \.([\w-]+) =", r"\{ *(?:CAPITAL\()?\$([a-z_]+)\)? *\}"].map(|pattern| Regex::new(pattern).unwrap());
    let outline = |language: Language| {
        let mut outline = Entries::new();
        for (name, text) in entries(language) {
            let parts = [""].into_iter().chain(attribute.captures_iter(&text).map(|found| found.extract::<1>().1[0]));
            for (part, text) in parts.zip(attribute.split(&text)).filter(|(_, text)| !text.trim().is_empty()) {
                outline.insert(
                    format!("{name}.{part}"),
                    printed.captures_iter(text).map(|found| found[1].to_owned()).collect(),
                );
            }
        }
        outline
    };
    let english = outline(Language::ENGLISH);
    for language in Language::all() {
        let own = outline(language);
        let lacks = |(part, variables): (&String, &BTreeSet<String>)| {
            own.get(part).is_none_or(|own| !own.is_superset(variables))
        };
        let faults = english.iter().filter(|&entry| lacks(entry)).map(|entry| entry.0);
        let faults: Vec<&String> = faults.chain(own.keys().filter(|part| !english.contains_key(*part))).collect();
        assert!(faults.is_empty(), "{language:?}: {faults:#?}");
    }
}

fn check_catalogue(named: &Entries, language: Language) {
    let entries = entries(language);
    let [variable, reference] =
        [r"\$([a-z_]+)", r"\{ ([A-Z]\w+)(?:\.\w+)? \}"].map(|pattern| Regex::new(pattern).unwrap());
    let referred: BTreeSet<&str> = entries
        .iter()
        .flat_map(|(_, text)| reference.captures_iter(text))
        .map(|found| found.extract::<1>().1[0])
        .collect();
    let mut faults = Vec::new();
    for name in named.keys().map(String::as_str).chain(referred.iter().copied()) {
        let count = entries.iter().filter(|entry| entry.0 == name).count();
        faults.extend((count != 1).then(|| format!("{name} has {count} entries")));
    }
    for (name, text) in &entries {
        let Some(given) = named.get(name) else {
            faults.extend((!referred.contains(name.as_str())).then(|| format!("{name} is not used")));
            continue;
        };
        let lacking = variable.captures_iter(text).filter(|found| !given.contains(&found[1]));
        faults.extend(lacking.map(|found| format!("{name} is not given {}", &found[0])));
    }
    assert!(faults.is_empty(), "{language:?}: {faults:#?}");
}

#[test]
fn only_a_front_end_with_flags_or_keys_names_one() {
    use Front::*;
    let fronts = [Request, Program, Review, Games, Page, Follow, PageGames, Bare];
    let attribute = Regex::new(r"\n    \.([\w-]+) =").unwrap();
    for (name, text) in Language::all().into_iter().flat_map(entries) {
        let names = attribute.captures_iter(&text).map(|found| found.extract::<1>().1[0]);
        for (part, text) in ["value"].into_iter().chain(names).zip(attribute.split(&text)) {
            let is_known = ["value", "help"].contains(&part) || fronts.iter().any(|front| front.attribute() == part);
            assert!(is_known, "{name} has an attribute {part}");
            assert!(!text.contains('`') || part == "request", "{name}.{part} names a key");
            let is_on_the_page = ["page", "follow", "page-games"].contains(&part);
            let lacks_flags = is_on_the_page || ["request", "bare"].contains(&part);
            assert!(!(text.contains(" --") && lacks_flags), "{name}.{part} names a flag");
            assert!(!(text.contains('“') && part == "bare"), "{name}.{part} names a control");
        }
    }
}

#[test]
fn only_certainty_reads_as_certain() {
    #[cfg(feature = "languages")]
    assert_eq!(Words::default().speaking("ru".parse::<Language>().unwrap()).percent(0.625), "62,5%");
    let written = [0.0, 1e-9, 0.625, 0.5, 1.0 - 1e-9, 1.0].map(|chance| Words::default().percent(chance));
    assert_eq!(written, ["0%", "under 0.1%", "62.5%", "50%", "over 99.9%", "100%"]);
}

#[test]
fn values_read_as_phrases() {
    let said = |value: Value| Words::default().say(message!(Plain { text: value }));
    assert_eq!([0, 1, 2, 3].map(|count: usize| said(Value::list(1..=count))), ["", "1", "1 and 2", "1, 2 and 3"]);
    assert!(said(Value::list(1..=20usize)).ends_with("10, 11 and 9 more"));
    assert_eq!([Value::Number(2.0, 2), Value::Number(0.126, 2), Value::from(-3)].map(said), ["2.00", "0.13", "-3"]);
}

#[test]
fn the_generated_words_of_the_page_are_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["page.ftl", "page-games.ftl"].map(|name| std::fs::read_to_string(root.join("locales/en").join(name)).unwrap());
    let entry = Regex::new(r"(?m)^([A-Z]\w*) =").unwrap();
    let expect = |name: &str, text: String| {
        expect_test::expect_file![root.join("web/generated/words").join(name)].assert_eq(&text)
    };
    let mut languages = BTreeMap::new();
    for language in Language::all() {
        let catalogue = language.catalogue();
        // Fluent writes a variable that it is not given as `{$name}`, which the page then fills in.
        let said = |name| {
            catalogue.format_pattern(catalogue.get_message(name).unwrap().value().unwrap(), None, &mut Vec::new())
        };
        let names = files.iter().flat_map(|file| entry.captures_iter(file)).map(|found| found.extract::<1>().1[0]);
        let words: BTreeMap<&str, _> = names.map(|name| (name, said(name))).collect();
        assert!(
            entries(language).iter().all(|(name, text)| !(words.contains_key(name.as_str()) && text.contains("->")))
        );
        let script = format!(
            "// Generated from locales/{}/page*.ftl.\n\nexport default {:#};\n",
            language.0,
            serde_json::json!(words)
        );
        expect(&format!("{}.js", language.0), script);
        languages.insert(language.0, said("LanguageName"));
    }
    expect(
        "languages.js",
        format!("// Generated from locales/.\n\nexport default {:#};\n", serde_json::json!(languages)),
    );
}
