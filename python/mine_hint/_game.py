"""A seeded game, to play step by step."""

from __future__ import annotations

import json
import secrets
from typing import Any, Literal

from . import _calls, _engine
from ._results import Hint, Review

State = Literal["playing", "won", "lost"]


class Game:
    """Game number `number` of a seed: the board that `mine-hint autoplay` deals, with its first click made.

    `level` is beginner, intermediate, expert, or `(width, height, mines)`. With `opening` the first cell is a 0, and
    with `no_guess` logic alone solves the board. So it does with `needs`, and takes that kind at least once.
    """

    def __init__(
        self,
        level: str | tuple[int, int, int] = "expert",
        *,
        seed: int | None = None,
        number: int = 0,
        first: tuple[int, int] | None = None,
        opening: bool = False,
        no_guess: bool = False,
        needs: Literal["one-number", "pattern", "chain", "counting"] | None = None,
    ) -> None:
        self.seed = secrets.randbits(53) if seed is None else seed
        board = _engine.Game.level(level) if isinstance(level, str) else level
        self._game = _engine.Game.deal(board, self.seed, number, first, opening, (no_guess, needs))

    @property
    def board(self) -> list[str]:
        """What the player sees, a string a row: . for a hidden cell, 0 to 8, and F for a flag."""
        return self._game.board().split()

    @property
    def mines(self) -> int:
        return self._game.mines()

    @property
    def state(self) -> State:
        return self._game.state()

    def open(self, row: int, col: int) -> State:
        """Opens a cell. A 0 opens its neighbours in turn, and takes off any flag that it proves wrong."""
        return self._apply("open", row, col)

    def flag(self, row: int, col: int) -> State:
        """Puts a flag on a hidden cell, or takes it off."""
        return self._apply("flag", row, col)

    def chord(self, row: int, col: int) -> State:
        """Opens the other cells around a number that has all its flags."""
        return self._apply("chord", row, col)

    def hint(self, **options: Any) -> Hint:
        """The hint for what the player sees, with the options of `mine_hint.hint`. The game is then `assisted`."""
        hint = _calls.hint(self.board, self.mines, **options)
        self._game.note_marks()
        return hint

    def review(self) -> Review:
        return _calls.review(self.save().encode())[0]

    def save(self) -> str:
        """The game as JSON, mines and all, which `mine-hint review` and `mine-hint play --resume` take."""
        return self._game.save()

    def _apply(self, click: str, row: int, col: int) -> State:
        if row < 0 or col < 0:
            raise IndexError(f"rows and columns count from 0, so there is no cell ({row}, {col})")
        self._game.apply(f"{click} r{row + 1}c{col + 1}")
        return self.state

    def __getstate__(self) -> tuple[int, str]:
        return self.seed, self.save()

    def __setstate__(self, state: tuple[int, str]) -> None:
        self.seed, self._game = state[0], _engine.Game.load(state[1])

    def __repr__(self) -> str:
        return (
            f"<Game of {len(self.board[0])}x{len(self.board)} with {self.mines} mines, seed {self.seed}: {self.state}>"
        )

    def __str__(self) -> str:
        return "\n".join(self.board)

    def _repr_svg_(self) -> str:
        # The slightest nudge draws the board without a mark.
        request = {"board": self.board, "mines": self.mines, "nudge": "whether", "strategy": "safest"}
        return _engine.answer(json.dumps(request), "svg")
