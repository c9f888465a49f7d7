//! What a text leaves open costs the marks that rest on it.

use serde_json::json;

use crate::{cells, run};

#[test]
fn unseen_cells_are_read_back() {
    let boards = ["~~~\n.1.\n~~~\n", "~~~~~\n.121.\n..~..\n", "~1\n", "~\n", "1234~\n.....\n", "01~\n01.\n~~~\n"];
    for board in boards {
        let rows: Vec<&str> = board.lines().collect();
        let places = |(row, text): (usize, &&'static str)| text.match_indices('~').map(move |(col, _)| (row, col));
        let unseen: Vec<(usize, usize)> = rows.iter().enumerate().flat_map(places).collect();
        let text = format!("cropped: top\nunseen: ~\n{board}");
        let mut texts = ["", "--ascii", "--color always"].map(|style| run(style, &text).out).to_vec();
        texts.extend(["~", "x", "#", "?", "*", "§"].map(|symbol| text.replace('~', symbol)));
        for text in texts {
            let answer = run("--json", &text).json();
            assert_eq!(answer["board"].as_array().map(Vec::len), Some(rows.len()), "{text}{answer}");
            assert_eq!(cells(&answer["unseen"]), unseen, "{text}");
        }
    }
    let answer = run("--json", "~~1\n~~1\n").json();
    assert_eq!((&answer["board"], &answer["unseen"]), (&json!(["..1", "..1"]), &json!([])));
    assert_eq!(run("", "unseen: r1c1\n.1\n").code, 2);
}
