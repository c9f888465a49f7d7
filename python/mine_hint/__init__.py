"""A Minesweeper assistant: every certain cell, exact odds, and the guess most likely to win.

>>> import mine_hint
>>> mine_hint.hint([".....", ".121."]).mines
(Cell(row=0, col=1), Cell(row=0, col=3))

Rows and columns count from 0, except in sentences for a person, where the first cell is r1c1.
"""

from ._calls import ask, hint, hint_many, odds, puzzle, review
from ._errors import Contradiction, Error, GameOver
from ._game import Game
from ._odds import Odds
from ._results import Cell, Click, Guess, Hint, Move, Provisional, Review, Step

__all__ = [
    "Cell",
    "Click",
    "Contradiction",
    "Error",
    "Game",
    "GameOver",
    "Guess",
    "Hint",
    "Move",
    "Odds",
    "Provisional",
    "Review",
    "Step",
    "ask",
    "hint",
    "hint_many",
    "odds",
    "puzzle",
    "review",
]
