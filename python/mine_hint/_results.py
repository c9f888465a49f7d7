"""The engine's answers as objects. Each keeps the JSON that it was made from as `raw`."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeVar

from . import _engine
from ._odds import Odds

Json = dict[str, Any]
_Part = TypeVar("_Part", "Guess", "Move", "Step", "Click")


class Cell(NamedTuple):
    """A place on the board, counting from 0."""

    row: int
    col: int


def _cell(raw: Json | None) -> Cell | None:
    return Cell(raw["row"], raw["col"]) if raw else None


def _cells(raw: list[Json]) -> tuple[Cell, ...]:
    return tuple(Cell(cell["row"], cell["col"]) for cell in raw)


def _made(kind: type[_Part], raw: Json, **converted: Any) -> _Part:
    """A part whose fields have the names of the JSON's keys."""
    values: Json = {one.name: raw.get(one.name) for one in fields(kind)} | converted
    return kind(**values)


@dataclass(frozen=True)
class Guess:
    """The cell to risk when none is safe."""

    cell: Cell
    mine_probability: float
    win_estimate: float | None
    """The chance of winning the game, where there is a sound figure."""
    win_is_exact: bool
    reason: str


@dataclass(frozen=True)
class Move:
    """One of the ranked moves."""

    cell: Cell
    mine_probability: float
    progress_probability: float | None
    """If the cell is clear, the chance that another is then certainly safe, or the game is won."""
    win_estimate: float | None
    win_is_exact: bool
    tried: bool


@dataclass(frozen=True)
class Step:
    """One step of a proof."""

    text: str
    pattern: str | None
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    uses_total: bool
    routine: bool


@dataclass(frozen=True)
class Provisional:
    """What the likeliest reading of the input would settle besides. These are no marks, and may be wrong."""

    assumes: tuple[Literal["edges", "total"], ...]
    total: int | None
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]

    @classmethod
    def _of(cls, raw: Json) -> Provisional:
        return cls(tuple(raw["assumes"]), raw["mines"], _cells(raw["forced_safe"]), _cells(raw["forced_mines"]))


class Hint:
    """All that is said of one board. `print` shows it as the program does, and a notebook as a picture."""

    def __init__(self, raw: Json, request: str) -> None:
        self.raw = raw
        self._request = request
        self.board: list[str] = raw["board"]
        """As it was read, in the plain form."""
        self.total: int | None = raw["mines"]
        self.cropped: tuple[str, ...] = tuple(raw["cropped"])
        """The sides past which the board may go on."""
        self.unseen = _cells(raw["unseen"])
        """The cells that are covered or in doubt."""
        self.provisional = Provisional._of(raw["provisional"]) if raw.get("provisional") else None
        self.status: Literal["move", "guess", "solved", "incomplete"] = raw["status"]
        self.safe = _cells(raw.get("forced_safe", []))
        self.mines = _cells(raw.get("forced_mines", []))
        self.fifty_fifties = tuple(map(_cells, raw.get("fifty_fifties", [])))
        self.guess = _made(Guess, raw["guess"], cell=_cell(raw["guess"])) if raw.get("guess") else None
        self.moves = tuple(_made(Move, move, cell=_cell(move)) for move in raw.get("moves", []))
        self.steps = tuple(
            _made(
                Step,
                step,
                clues=_cells(step["clues"]),
                safe=_cells(step["forced_safe"]),
                mines=_cells(step["forced_mines"]),
            )
            for step in raw.get("nudge", raw).get("steps", [])
        )
        self.verified: int | None = raw.get("verified")
        """How many of the marks the SAT solver proved again."""
        self.warnings: list[str] = raw["warnings"]

    @cached_property
    def odds(self) -> Odds | None:
        """None for a nudge, and if no layout was found within the budget."""
        rows = self.raw.get("mine_probability")
        return Odds._from_rows(rows, self.raw["odds"] == "exact") if rows else None

    def __repr__(self) -> str:
        size = f"{self.raw['width']}x{self.raw['height']}"
        if "nudge" in self.raw:
            return f"<Hint for a {size} board: a nudge, status {self.status!r}>"
        guess = f", guess {self.guess.cell} at {self.guess.mine_probability:.1%}" if self.guess else ""
        return f"<Hint for a {size} board: {len(self.safe)} safe, {len(self.mines)} mines{guess}>"

    def __str__(self) -> str:
        return _engine.answer(self._request, "text").rstrip()

    def _repr_svg_(self) -> str:
        return _engine.answer(self._request, "svg")


@dataclass(frozen=True)
class Click:
    """A click that opened something, judged by what the player could see."""

    kind: Literal["open", "chord"]
    cell: Cell
    grade: str
    mine_probability: float
    safe_cell_existed: bool
    best: Cell | None
    win_lost: float | None
    seconds: float | None
    text: str | None
    by: Literal["player", "assistant"] = "player"
    win_before: float | None = None


@dataclass(frozen=True)
class Review:
    """A game, click by click. `print` shows it as the program does, and a notebook shows its last position."""

    result: Literal["won", "lost", "unfinished"]
    verdict: str | None
    fatal: Cell | None
    seconds: float | None
    stats: dict[str, int | None] = field(repr=False)
    clicks: tuple[Click, ...] = field(repr=False)
    raw: Json = field(repr=False)
    _text: str = field(repr=False)

    @classmethod
    def _of(cls, written: str, text: str) -> Review:
        raw = json.loads(written)
        clicks = tuple(_made(Click, click, cell=_cell(click), best=_cell(click["best"])) for click in raw["clicks"])
        return cls(raw["result"], raw["verdict"], _cell(raw["fatal"]), raw["seconds"], raw["stats"], clicks, raw, text)

    def __str__(self) -> str:
        return self._text.rstrip()

    def _repr_svg_(self) -> str:
        return _engine.answer(json.dumps({"board": self.raw["board"], "mines": self.raw["mines"]}), "svg")
