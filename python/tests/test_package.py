import copy
import json
import math
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy
import pytest

import mine_hint

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("MINE_HINT", ROOT / "target/debug/mine-hint")
WALL = [".....", ".121."]
MATRIX = [[-1] * 5, [-1, 1, 2, 1, -1]]


def program(*args, text="", cwd=None):
    return subprocess.run([PROGRAM, *args], input=text, capture_output=True, text=True, check=True, cwd=cwd).stdout


def examples():
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.DOTALL)


def test_a_puzzle_has_its_safe_cells_as_answers_and_a_game_may_need_a_chain():
    puzzle = mine_hint.puzzle("1-2-1", seed=1)
    assert puzzle["pattern"] == "1-2-1" and puzzle["answers"] == mine_hint.ask(puzzle)["forced_safe"]
    assert mine_hint.Game(seed=1, needs="chain").hint().safe


def test_the_standard_positions_get_the_programs_own_answers():
    lines = (ROOT / "fixtures/positions/standard.jsonl").read_text().splitlines()
    requests = [{"board": one["board"], "mines": one.get("mines"), "verify": False} for one in map(json.loads, lines)]
    expected = [json.loads(line) for line in program("--jsonl", text="\n".join(map(json.dumps, requests))).splitlines()]
    assert len(expected) == 400
    assert [mine_hint.ask(request) for request in requests] == expected
    hints = mine_hint.hint_many([one["board"] for one in requests], [one["mines"] for one in requests])
    assert [hint.raw for hint in hints] == expected
    for request, hint in zip(requests, hints, strict=True):
        numpy.testing.assert_allclose(mine_hint.odds(request["board"], request["mines"]), hint.odds, atol=1e-12)


@pytest.mark.parametrize(
    "board",
    [
        "? ? ? ? ?\n? 1 2 1 ?",
        b".....\n.121.",
        tuple(WALL),
        [list(row) for row in WALL],
        [[None] * 5, (None, 1, 2, 1, None)],
        MATRIX,
        [[10] * 5, [10, 1, 2, 1, 10]],
        numpy.array(MATRIX, dtype=numpy.int8),
        list(numpy.array(MATRIX)),
        numpy.where(numpy.array(MATRIX) < 0, math.nan, MATRIX),
    ],
)
def test_a_board_may_have_any_form(board):
    assert mine_hint.hint(board).mines == ((0, 1), (0, 3))
    assert mine_hint.odds(board)[0] == [0, 1, 0, 1, 0]


def test_text_in_utf16_is_no_picture():
    assert mine_hint.hint(".1\n11\n".encode("utf-16")).board == mine_hint.hint(".1\n11\n").board


def test_a_picture_is_a_path_or_bytes(tmp_path):
    game, path = mine_hint.Game("beginner", seed=1, opening=True), tmp_path / "shot.png"
    program("--annotate", path, "--nudge=whether", text=str(game))
    for picture in (path, str(path), path.read_bytes()):
        assert mine_hint.hint(picture).board == game.board
    with pytest.raises(FileNotFoundError):
        mine_hint.hint("missing.png")


def test_results_are_objects_that_show_themselves():
    hint = mine_hint.hint(["1..", "..."], numpy.int64(2), moves=1, try_cells=[(1, 2)])
    assert hint.guess.cell == hint.moves[0].cell and any(move.tried for move in hint.moves)
    assert "3x2" in repr(hint) and "you have to guess" in str(hint) and hint._repr_svg_().startswith("<svg")
    assert math.isnan(hint.odds[0, 0]) and hint.odds[1, 2] == hint.odds[1][2] == 0.5
    assert pickle.loads(pickle.dumps(hint)).odds == hint.odds
    assert mine_hint.hint(WALL, why=(0, 0)).steps[-1].safe == ((0, 0),)


def test_errors_are_exceptions_with_the_message_and_the_help():
    with pytest.raises(mine_hint.Contradiction, match=r"No layout.*\nhelp: ") as raised:
        mine_hint.odds([".1", "12"])
    assert pickle.loads(pickle.dumps(raised.value)).details["suggestions"]
    with pytest.raises(mine_hint.GameOver, match="certainly a mine"):
        mine_hint.hint("*@.\n221\n000")
    with pytest.raises(mine_hint.Error, match=r"^board 1: Row 2"):
        mine_hint.hint_many([WALL, ["..", "1"]])
    with pytest.raises(mine_hint.Error, match="no room"):
        mine_hint.Game((3, 3, 9))
    with pytest.raises(TypeError, match="not int"):
        mine_hint.hint(5)


def test_a_seed_plays_as_autoplay_does():
    log = program("autoplay", "--level", "beginner", "--seed", "5", "--games", "12", "--log", "-")
    for number, line in enumerate(map(json.loads, log.splitlines())):
        game = mine_hint.Game("beginner", seed=5, number=number)
        start = copy.deepcopy(game)
        while game.state == "playing":
            hint = game.hint()
            for cell in hint.safe or [hint.guess.cell]:
                game.open(*cell)
        review = game.review()
        assert (review.raw["layout"], review.result == "won") == (line["layout"], line["won"])
        assert start.review().clicks == review.clicks[:1]
    assert "<svg" in game._repr_svg_() and "<svg" in review._repr_svg_()


def test_other_threads_run_during_long_work_and_ctrl_c_ends_it():
    lattice = [(".3" * 50 + ".") if row % 2 else "." * 101 for row in range(101)]
    # A background job inherits an ignored SIGINT, and then nothing would end this work.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        mine_hint.hint(lattice, effort=1_000_000)
    assert mine_hint.hint(WALL).status == "move"


def test_numpy_is_optional(tmp_path):
    script = "import sys; sys.modules['numpy'] = None; import mine_hint; print(mine_hint.odds(['1.'])[0, 1])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True) == "1.0\n"


def test_the_examples_in_the_docs_run(tmp_path):
    calls, bot = examples()
    assert "Won" in subprocess.check_output([sys.executable, "-c", calls], cwd=tmp_path, text=True)
    (tmp_path / "bot.py").write_text(bot)
    options = ["--level", "beginner", "--seed", "1", "--games", "20", "--against", "best", "--json"]
    totals = json.loads(program("autoplay", "--bot", f"'{sys.executable}' bot.py", *options, cwd=tmp_path))
    assert totals["games"] == 20 and totals["wins"] > 10
