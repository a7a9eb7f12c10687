"""Sentences by key, from the English file that the page reads too."""

import json
from functools import cache
from pathlib import Path

from .._game.cards import pretty
from .._game.terms import Statement

_ENGLISH = Path(__file__).parents[1] / "_built/page/locales/en.json"


def sentence(key: str, **values: object) -> str:
    """A sentence that has plural forms is chosen by the value `count`."""
    forms = _templates()[key]
    if isinstance(forms, dict):
        forms = forms["one" if values["count"] == 1 else "other"]
    return forms.format(**values)


def in_words(*statements: Statement) -> str:
    return " ".join(map(_statement_in_words, statements))


def _statement_in_words(statement: Statement) -> str:
    code, cards, numbers = statement
    return sentence(
        code,
        **{f"card{index}": pretty(card) for index, card in enumerate(cards, 1)},
        **{f"number{index}": number for index, number in enumerate(numbers, 1)},
        count=numbers[0] if numbers else None,
    )


@cache
def _templates() -> dict[str, str | dict[str, str]]:
    templates: dict[str, str | dict[str, str]] = json.loads(_ENGLISH.read_bytes())
    return templates
