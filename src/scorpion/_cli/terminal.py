"""Answers go to standard output. Everything else goes to standard error, so pipes stay clean."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable
from dataclasses import fields, is_dataclass

from .._game.cards import Card
from .._game.moves import Move
from .._game.rules import Position

# Exit statuses
FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_json(answer: object) -> None:
    print(json.dumps(_plain(answer)), flush=True)


def _plain(value: object) -> object:
    """An answer as the server gives it: cards, moves and positions are in the notation."""
    if isinstance(value, Card | Move | Position):
        return str(value)
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return round(value, 6) if isinstance(value, float) else value


def print_prose(text: str, indent: str = "") -> None:
    width = max(20, shutil.get_terminal_size().columns - len(indent))
    print(textwrap.indent(textwrap.fill(text, width, break_on_hyphens=False), indent), flush=True)


def print_moves(moves: Iterable[object]) -> None:
    print_prose(" ".join(map(str, moves)), indent="  ")


def as_sentence(text: str) -> str:
    return text[:1].upper() + text[1:].removesuffix(".") + "."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)
