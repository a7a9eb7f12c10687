"""Reads the file that a command is given, or else standard input."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from .._game.errors import ScorpionError
from .._game.moves import COLUMNS
from .._text.reading import decoded_lines
from .terminal import note


def lines_of(file: Path | None) -> Iterator[str]:
    if file is None or str(file) == "-":
        if sys.stdin.isatty():
            note("Type or paste the layout, then press Ctrl+D (on Windows, Ctrl+Z and Enter).")
        assert isinstance(sys.stdin.buffer, io.BufferedReader)
        yield from decoded_lines(sys.stdin.buffer)
        return
    try:
        with file.open("rb") as stream:
            yield from decoded_lines(stream)
    except OSError as error:
        if str(file).count("/") == COLUMNS and " " in str(file):
            raise ScorpionError("Give the position in a file or on standard input.") from None
        raise ScorpionError(f"Cannot read {file}: {error.strerror}.") from None
