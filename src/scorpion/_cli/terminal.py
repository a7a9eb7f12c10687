"""Answers go to standard output. Everything else goes to standard error, so pipes stay clean."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import Any


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_json(answer: dict[str, Any]) -> None:
    print(json.dumps(answer), flush=True)


def print_moves(moves: Iterable[object]) -> None:
    width = shutil.get_terminal_size().columns
    line = " ".join(map(str, moves))
    lines = textwrap.fill(line, max(20, width - 2), break_on_hyphens=False)
    print(textwrap.indent(lines, "  "), flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)
