"""From a board as a caller has it to a request."""

import base64
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _engine


class Array(Protocol):
    def tolist(self) -> Any: ...


Source: TypeAlias = str | bytes | os.PathLike[str]
Board: TypeAlias = Source | Sequence[str] | Sequence[Sequence[int | float | str | None]] | Array

_PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif")


def contents(source: Source) -> str | bytes:
    """What a file holds, if `source` names one, and else `source` itself."""
    if isinstance(source, str) and (
        "\n" in source or not (source.lower().endswith(_PICTURES) or os.path.isfile(source))
    ):
        return source
    return source if isinstance(source, bytes) else Path(source).read_bytes()


def keys(board: Board) -> dict[str, Any]:
    """The request's `board`, or a file as its `picture`."""
    if isinstance(board, str | bytes | os.PathLike):
        given = contents(board)
        # The engine tells what a file is.
        return {"board": given} if isinstance(given, str) else {"picture": base64.b64encode(given).decode()}
    rows = board.tolist() if hasattr(board, "tolist") else board
    if not isinstance(rows, Sequence):
        raise TypeError(f"a board is a string, a list of rows, an array, a path or bytes, not {type(board).__name__}")
    if not rows or isinstance(rows[0], str):
        return {"board": rows}
    # Codes that are not plain are left to the engine's reader.
    return {"board": _engine.plain_rows([row if isinstance(row, list) else list(row) for row in rows]) or rows}


def encoded(request: Mapping[str, Any]) -> str:
    def plain(value: Any) -> Any:
        if not hasattr(value, "tolist"):
            raise TypeError(f"a request cannot hold a {type(value).__name__}")
        return value.tolist()

    return json.dumps(dict(request), default=plain)
