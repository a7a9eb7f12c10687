"""Reads a game to review: a layout, and then the moves that were played from it."""

import json
import re
from collections.abc import Iterable

from ..._game.errors import NotationError, ScorpionError, quoted
from ..._game.moves import DEAL, Move, read_move
from ..._game.rule_sets import Rules
from ..._game.rules import UNKNOWN, Position
from .faults import excerpt, fault, located
from .layouts import OnNote, read_layout
from .limits import Allowance
from .words import meaning, tidied

_REQUEST = re.compile(r'\s*\{.*"(?:position|moves)"', re.S)
_GAPS = re.compile(r"[\s,;|]+")
_LOOSE_SUIT = re.compile(r" (?=[♣♦♥♠](?!\w))")
_MOVES_LABEL = re.compile(r"moves ?(?:[:=]|$)", re.I)
_MOVE_NUMBER = re.compile(r"\d+[.):]")
_ARROW = re.compile(r" ?(?:->|→|-) ?| to ", re.I)
_MOVE = re.compile(r"(?:\d{1,2}|[TJQKA])\D-\d+|deal", re.I)


def read_game(
    lines: Iterable[str], rules: Rules | None = None, on_note: OnNote | None = None
) -> tuple[Position, list[Move]]:
    """The start and the moves, from typed text or from the JSON that the review route takes."""
    texts = [text for _, text in Allowance().numbered(lines)]
    if _REQUEST.match(whole := "".join(texts).lstrip("\ufeff")):
        return _from_json(whole, rules, on_note)
    first = next((index for index, text in enumerate(texts) if _lists_moves(text)), len(texts))
    position = read_layout(texts[:first], rules, on_note).position()
    moves = []
    for number, text in enumerate(texts[first:], first + 1):
        try:
            moves += read_moves(text)
        except ScorpionError as error:
            raise NotationError(located(str(error), number)) from None
    return position, moves


def read_moves(text: str) -> list[Move]:
    """Moves such as `7H-3`, `10♥ to 3` or `Deal`, numbered or not."""
    return [_move_of(word) for word in _words_of(text)]


def _move_of(word: str) -> Move:
    if word.lower() == str(DEAL):
        return DEAL
    written, dash, column = word.partition("-")
    if not dash:
        return read_move(word)
    (card, *_), _ = meaning(written)
    if not card or card == UNKNOWN:
        raise fault("not_a_card", word=excerpt(written))
    return read_move(f"{card}-{column}")


def _plain(text: str) -> str:
    return _LOOSE_SUIT.sub("", _GAPS.sub(" ", tidied(text)).strip())


def _words_of(text: str) -> list[str]:
    plain = _plain(text).partition("#")[0]
    label = _MOVES_LABEL.match(plain)
    words = _ARROW.sub("-", plain[label.end() :] if label else plain).split()
    return [word for word in words if not _MOVE_NUMBER.fullmatch(word)]


def _lists_moves(text: str) -> bool:
    words = _words_of(text)
    moves = sum(bool(_MOVE.fullmatch(word)) for word in words)
    return bool(_MOVES_LABEL.match(_plain(text))) or 2 * moves > len(words)


def _from_json(
    text: str, rules: Rules | None, on_note: OnNote | None
) -> tuple[Position, list[Move]]:
    try:
        game = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise NotationError(f"This begins like JSON, but is not: {error}.") from None
    match game:
        case {"position": str(position), "moves": list(moves)}:
            start = read_layout(position.splitlines(), rules, on_note).position()
            return start, [read_move(str(move)) for move in moves]
    raise NotationError(f'{quoted(text)} needs a "position", and "moves" as a list.')
