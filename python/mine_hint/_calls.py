"""The questions that can be put to the engine."""

import json
import os
import secrets
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal

from . import _boards, _engine, _errors
from ._boards import Board, Source
from ._odds import Odds
from ._results import Hint, Review

Strategy = Literal["best", "safest"]


def ask(request: Mapping[str, Any]) -> dict[str, Any]:
    """Answers a request, both as in the program's JSON."""
    answer: dict[str, Any] = json.loads(_engine.answer(_boards.encoded(request), "json"))
    return answer


def hint(
    board: Board,
    mines: int | None = None,
    *,
    mines_left: int | None = None,
    trust_flags: bool | None = None,
    cropped: bool | Sequence[str] | None = None,
    unseen: Iterable[tuple[int, int]] = (),
    numbers: Literal["full", "less-flags"] | None = None,
    strategy: Strategy | None = None,
    goal: Literal["win", "clicks"] | None = None,
    explain: bool | None = None,
    why: tuple[int, int] | None = None,
    nudge: Literal["whether", "where", "why"] | None = None,
    moves: int | None = None,
    try_cells: Iterable[tuple[int, int]] = (),
    effort: float | None = None,
    verify: bool | None = None,
    hidden: str | None = None,
    zero: str | None = None,
    lang: str | None = None,
) -> Hint:
    """Marks every certain cell, and picks a guess if none is safe.

    `board` is text in any form, a list of rows, an array, or a picture's path or bytes. In a matrix, None, -1 or NaN is
    a hidden cell and "F" a flag. `mines` is the total, and `mines_left` the game's counter. `explain` gives the proof
    of every mark and `why` that of one cell. `moves` ranks so many cells, with `try_cells` beside them. `unseen`
    names cells that are covered, and `cropped=False` says that a picture shows the whole board. With `goal="clicks"`,
    `raw["clicks"]` has the next clicks of a game that is won with the fewest.
    """
    request = _boards.keys(board) | {
        "mines": mines,
        "mines_left": mines_left,
        "trust_flags": trust_flags,
        "cropped": cropped,
        "unseen": [{"row": row, "col": col} for row, col in unseen] or None,
        "numbers": numbers,
        "strategy": strategy,
        "goal": goal,
        "explain": explain,
        "why": None if why is None else {"row": why[0], "col": why[1]},
        "nudge": nudge,
        "moves": moves,
        "try": [{"row": row, "col": col} for row, col in try_cells] or None,
        "effort": effort,
        "verify": verify,
        "hidden": hidden,
        "zero": zero,
        "lang": lang,
    }
    written = _boards.encoded(request)
    return Hint(json.loads(_engine.answer(written, "json")), written)


def hint_many(
    boards: Iterable[Board],
    mines: int | Iterable[int | None] | None = None,
    *,
    strategy: Strategy | None = None,
    moves: int | None = None,
    verify: bool = False,
    threads: int | None = None,
) -> list[Hint]:
    """A hint for each board, worked out on every core. `mines` is one total for all, or one for each.

    The first board that has no answer raises its error, with its place as `details["index"]`.
    """
    if isinstance(boards, str | bytes):
        raise TypeError("hint_many takes a list of boards; for one board, use hint")
    given = list(boards)
    totals = mines if isinstance(mines, Iterable) else [mines] * len(given)
    shared = {"strategy": strategy, "moves": moves, "verify": verify}
    requests = [
        _boards.encoded(_boards.keys(board) | shared | {"mines": total})
        for board, total in zip(given, totals, strict=True)
    ]
    answers = [json.loads(answer) for answer in _engine.answer_many(requests, threads or os.cpu_count() or 1)]
    for index, answer in enumerate(answers):
        if "error" in answer:
            raise _errors.from_details(answer["error"] | {"index": index})
    return [Hint(answer, request) for answer, request in zip(answers, requests, strict=True)]


def odds(board: Board, mines: int | None = None) -> Odds:
    """Each hidden cell's chance of being a mine, and nothing else. This is the quickest call."""
    request = _boards.keys(board)
    rows = request.get("board")
    is_plain = isinstance(rows, list) and rows and isinstance(rows[0], str) and (mines is None or mines >= 0)
    grid = _engine.odds_of_rows("\n".join(request["board"]), mines) if is_plain else None
    grid = grid or _engine.odds_of_request(
        _boards.encoded(request | {"mines": mines, "strategy": "safest", "verify": False})
    )
    if grid is None:
        advice = "call hint with a higher `effort`"
        raise _errors.Error({"kind": "budget", "message": "no layout was found within the budget", "help": advice})
    return Odds(*grid)


def review(source: Source) -> list[Review]:
    """Reviews each game in a recording, a saved game, a log or a lost board: its path, its bytes or its text."""
    file = _boards.contents(source)
    return [Review._of(*one) for one in _engine.review(file.encode() if isinstance(file, str) else file)]


def puzzle(kind: str = "pattern", *, seed: int | None = None, number: int = 0) -> dict[str, Any]:
    """Puzzle number `number` of a seed, as `mine-hint practice --json` prints it. `kind` may name a pattern too."""
    made: dict[str, Any] = json.loads(_engine.puzzle(kind, secrets.randbits(53) if seed is None else seed, number))
    return made
