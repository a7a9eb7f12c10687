"""A layout in JSON, Solvitaire's above all, rewritten as the lines that a person would type."""

import json
from collections.abc import Iterator

from .faults import fault
from .vocabulary import VOCABULARY, pattern

_JSON = VOCABULARY["json"]


def without_json(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """What a board holds takes the number of its first line."""
    for number, text in lines:
        if not pattern("json_opening").match(text):
            yield number, text
            continue
        parts, depth = [text], _depth(text)
        while depth > 0 and (following := next(lines, None)):
            parts.append(following[1])
            depth += _depth(following[1])
        yield from ((number, line) for line in _typed(number, " ".join(parts)))


def _depth(text: str) -> int:
    return sum(map(text.count, "[{")) - sum(map(text.count, "]}"))


def _typed(number: int, text: str) -> list[str]:
    source = text.lstrip("\ufeff")
    try:
        board = json.loads(source if '"' in source else source.replace("'", '"'))
    except (ValueError, RecursionError):
        raise fault("not_json", number) from None
    if isinstance(board, list):
        board = {"columns": board}
    if isinstance(position := board.get("position"), str):
        return [position]
    columns = next((board[key] for key in _JSON["columns"] if key in board), None)
    stock: list[str] = next((board[key] for key in _JSON["stock"] if board.get(key)), [])
    if not (isinstance(columns, list) and columns and all(map(_is_pile, [*columns, stock]))):
        raise fault("not_a_board", number)
    if _JSON["solvitaire"] in board:
        # Solvitaire deals from the end of the list, and may write a rank as a number.
        *columns, stock = (list(map(_with_letter, pile)) for pile in [*columns, stock[::-1]])
    return [
        *(f"Game: {board[key]}" for key in _JSON["titles"] if isinstance(board.get(key), str)),
        *([f"Rules: {board['rules']}"] if isinstance(board.get("rules"), str) else []),
        *(f"Column {place}: {' '.join(pile) or '-'}" for place, pile in enumerate(columns, 1)),
        *([f"Stock: {' '.join(stock)}"] if stock else []),
    ]


def _is_pile(pile: object) -> bool:
    return isinstance(pile, list) and all(isinstance(card, str) for card in pile)


def _with_letter(card: str) -> str:
    return pattern("numbered_rank").sub(lambda rank: _JSON["ranks"][rank[0]], card)
