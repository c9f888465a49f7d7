//! The documentation stays true.

use std::collections::BTreeSet;

use crate::{project_file, run};

/// Runs each `$ mine-hint ...` or `$ printf '...' | mine-hint ...` in a `console` block, and compares the output.
#[test]
fn the_examples_are_real_runs() {
    let pages = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let pages =
        pages.map(|page| format!("docs/{}", page.unwrap().file_name().display())).filter(|page| page.ends_with(".md"));
    let (mut prompts, mut checked, mut stale) = (0, 0, String::new());
    for page in pages.chain(["README.md".to_owned()]) {
        let text = project_file(&page);
        prompts += text.lines().filter(|line| line.trim_start().starts_with("$ ")).count();
        for block in text.split("```console").skip(1) {
            for example in block.split("```").next().unwrap().split("\n$ ").skip(1) {
                let (line, expected) = example.split_once('\n').unwrap();
                let (before, args) = line.split_once("mine-hint").unwrap();
                let input = before.split('\'').nth(1).unwrap_or("").replace("\\n", "\n");
                let result = run(&args.replace('<', ""), input);
                let printed = result.err + &result.out;
                if printed.trim_end() != expected.trim_end() {
                    stale += &format!(
                        "{page}: {line}
{printed}
"
                    );
                }
                checked += 1;
            }
        }
    }
    assert!(stale.is_empty(), "these examples now print:\n{stale}");
    assert!(checked == prompts && checked >= 9, "{checked} of {prompts} examples were run");
}

#[test]
fn every_option_is_in_the_reference_the_manual_page_and_the_completions() {
    let (reference, manual, completions) = (
        project_file("docs/reference.md"),
        run("man", "").out.replace("\\-", "-").replace("\\fB", " "),
        run("completions bash", "").out,
    );
    let help = ["", "serve", "follow", "review", "practice", "play", "autoplay", "generate"]
        .map(|command| run(&format!("{command} --help"), "").out)
        .concat();
    let wanted = options(&help);
    assert!(wanted.contains("--mines") && wanted.contains("--mines-left"));
    for (name, text) in [("reference", &reference), ("manual page", &manual), ("completions", &completions)] {
        let named = options(text);
        let missing: Vec<_> = wanted.difference(&named).collect();
        assert!(missing.is_empty(), "not in the {name}: {missing:?}");
    }
}

/// The long options that a text names, each whole.
fn options(text: &str) -> BTreeSet<&str> {
    let words = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-');
    words.filter(|word| word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic))).collect()
}

#[test]
fn each_module_uses_only_those_above_it_in_the_architecture() {
    let page = project_file("docs/architecture.md");
    let table = page.split("## The modules").nth(1).unwrap().split("\n## ").next().unwrap();
    let names = table.lines().filter_map(|row| row.strip_prefix("| `")?.split(" | ").next());
    let order: Vec<&str> = names.flat_map(|names| names.split(", ")).map(|name| name.trim_matches('`')).collect();
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (rank, module) in order.iter().enumerate() {
        let mut paths = vec![root.join(module), root.join(format!("{module}.rs"))];
        while let Some(path) = paths.pop() {
            paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
            let is_test = ["tests", "brute"]
                .iter()
                .any(|name| path.strip_prefix(&root).unwrap().to_string_lossy().contains(name));
            let source = std::fs::read_to_string(&path).ok().filter(|_| !is_test).unwrap_or_default();
            let code = source
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines()
                .filter(|line| !line.trim().starts_with("//"));
            for used in code.flat_map(|line| line.split("crate::").skip(1)) {
                let used = used.split(|symbol: char| !symbol.is_alphanumeric()).next().unwrap();
                assert!(order[..=rank].contains(&used), "{} uses crate::{used}", path.display());
            }
        }
    }
}
