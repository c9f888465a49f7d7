//! Other languages, and what other systems need.

use regex::Regex;
use serde_json::json;

use crate::{command, finish, project_file, run};

const LANGUAGES: [(&str, &str); 3] = [("ja", "[ぁ-ん]"), ("zh", r"\p{Han}"), ("ru", "[а-я]")];

#[test]
fn a_hint_in_any_language_has_no_english_and_reads_back() {
    let english = Regex::new(r"(?i)(^|[^\w-])(the|and|is|are|safe|cells?|needs|with|of|risk)\b").unwrap();
    let positions = project_file("fixtures/positions/standard.jsonl");
    let doubtful = r#"{"board": ["F.F..", "1121.", "0000."], "cropped": ["right"], "unseen": [{"row": 0, "col": 4}]}"#;
    for (language, letters) in LANGUAGES {
        for request in positions.lines().step_by(67).chain([doubtful]) {
            let read = |text: &str| {
                let answer = run("--json --strategy safest", text).json();
                ["mines", "cropped", "unseen", "forced_safe", "forced_mines"].map(|key| answer[key].clone())
            };
            for options in ["--odds --moves --explain", "--ascii --goal clicks"] {
                let shown = run(&format!("--lang {language} {options}"), request).out;
                assert!(Regex::new(letters).unwrap().is_match(&shown) && !english.is_match(&shown), "{shown}");
                assert_eq!(read(&shown), read(request), "{shown}");
            }
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn text_follows_the_locale_and_json_only_what_is_asked() {
    let in_russia = |args: &str, input: &str| {
        let mut command = command(args);
        command.env_remove("LANGUAGE").env("LC_ALL", "ru_RU.UTF-8");
        finish(command, input)
    };
    let (board, asks) = ("..\n11", r#"{"board": ["..", "11"], "lang": "ja"}"#);
    assert_eq!(in_russia("", board).out, run("--lang ru", board).out);
    assert_eq!(in_russia("", asks).out, run("--lang ja-JP", board).out);
    assert_eq!(in_russia("--json", board).out, run("--json", board).out);
    let reason = |args: &str, input: &str| in_russia(args, input).json()["guess"]["reason"].clone();
    assert_eq!(reason("--jsonl", asks), reason("--json --lang ja", board));
    assert_eq!(reason("--json --lang en", asks), reason("--json", board));
    assert_ne!(reason("--json", asks), reason("--json", board));
    for (args, input) in [("--json --lang zh", "8"), ("--jsonl", r#"{"lang": "zh"}"#), ("review --json --lang zh", "")]
    {
        let error = run(args, input).json()["error"].clone();
        assert!(
            error["kind"].as_str().unwrap().is_ascii() && !error["message"].as_str().unwrap().is_ascii(),
            "{error}"
        );
    }
    assert!(run("--lang xx", board).err.contains("en, ja, ru, zh"));
}

#[test]
fn a_language_may_be_named_before_the_command() {
    let (scratch, game) = (crate::Scratch::new("language-first"), project_file("fixtures/saved-game.json"));
    let after = scratch.run("review --lang ru --ascii --color never", &game).out;
    assert!(after.contains("клик"), "{after}");
    for options in ["--lang ru --ascii --color never", "--color=never --ascii --lang=ru"] {
        assert_eq!(scratch.run(&format!("{options} review"), &game).out, after);
    }
    scratch.write("review", "..\n11");
    assert_eq!(
        scratch.run("--lang ru review", "").out,
        run("--lang ru", "..\n11").out,
        "a file of that name is a board"
    );
}

#[test]
fn a_total_is_read_as_players_write_it_and_a_doubtful_one_is_not_trusted() {
    let totals = [
        "地雷: 4",
        "地雷の数：４個",
        "地雷は全部で4個",
        "总雷数：4",
        "雷：4",
        "共4颗雷",
        "共4雷",
        "地雷总数 4",
        "кол-во мин: 4",
        "Мины: 4",
        "Всего мин — 4",
        "4 мины",
    ];
    let counters = ["残り地雷: 3", "残り：3", "剩余雷数：3", "还剩3个雷", "剩余3雷", "Осталось мин: 3", "Счётчик: 3"];
    let doubtful = ["Наверное, 4 мины", "たぶん地雷4個", "周围有4个雷", "地雷: 3  時間: 31", "Мины: 3 Время: 31"];
    for (lines, mines) in [(&totals[..], json!(4)), (&counters, json!(4)), (&doubtful, json!(null))] {
        for line in lines {
            let answer = run("--json", format!("{line}\n.F.......\n.121.....\n.........\n")).json();
            assert_eq!((&answer["mines"], &answer["height"]), (&mines, &json!(3)), "{line}: {answer}");
        }
    }
}

/// Windows gives a program's first thread no more.
#[cfg(unix)]
#[test]
fn the_main_commands_fit_a_stack_of_one_mebibyte() {
    let commands = [
        "--moves --explain --goal clicks fixtures/expert.txt",
        "web/page/samples/screenshot.png --annotate -",
        "autoplay --seed 1",
        "review --json fixtures/saved-game.json",
        "practice --json --kind guess --count 1 --seed 1",
        "generate --needs chain --seed 1",
        "play --plain --hints --first r1c1 --seed 1",
    ];
    for args in commands.into_iter().filter(|args| cfg!(feature = "vision") || !args.contains(".png")) {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -s 1024 && exec \"$0\" {args} >/dev/null"),
            env!("CARGO_BIN_EXE_mine-hint"),
        ]);
        shell.current_dir(env!("CARGO_MANIFEST_DIR")).env("MINE_HINT_SAVE_DIR", "off");
        assert_eq!(finish(shell, "").code, 0, "{args}");
    }
}
