"""The site's languages, found by their files: locales/XX.json and locales/XX.pages.toml."""

import json
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from .._game.errors import ScorpionError

ENGLISH = "en"
_KEPT_AS_IT_IS = re.compile(r"\{\w+(?=(?::\w+)?\})|\]\(\w+\)")


@dataclass(frozen=True)
class Language:
    code: str
    sentences: dict[str, Any]
    text: dict[str, Any]

    @property
    def folder(self) -> str:
        return "" if self.code == ENGLISH else f"{self.code}/"

    def say(self, key: str) -> str:
        return str(self.sentences[key])

    def number(self, value: Decimal | int) -> str:
        marks = self.text["language"]
        own = {",": marks["thousands_mark"], ".": marks["decimal_mark"]}
        return f"{value:,}".translate(str.maketrans(own))

    def percent(self, value: Decimal, places: int | None = None) -> str:
        number = self.number(value if places is None else round(value, places))
        return str(self.text["language"]["percent"]).format(number=number)


def read_languages(built: Path) -> list[Language]:
    """English comes first."""
    paths = sorted((built / "locales").glob("*.json"), key=lambda p: (p.stem != ENGLISH, p.stem))
    languages = [
        Language(path.stem, json.loads(path.read_bytes()), _read_text(path)) for path in paths
    ]
    for language in languages[1:]:
        _check(language, languages[0])
    return languages


def _read_text(sentences: Path) -> dict[str, Any]:
    path = sentences.with_suffix(".pages.toml")
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except FileNotFoundError:
        raise ScorpionError(f"{sentences.name} needs {path.name} beside it.") from None
    except ValueError as error:
        raise ScorpionError(f"{path.name} cannot be read: {error}.") from None


def _check(language: Language, english: Language) -> None:
    own, wanted = dict(_placeholders(language.text)), dict(_placeholders(english.text))
    if wrong := sorted(key for key in own | wanted if own.get(key) != wanted.get(key)):
        raise ScorpionError(
            f"{language.code}.pages.toml must have the texts, the {{placeholders}} and the links "
            f"of the English one. These differ: {', '.join(wrong)}."
        )


def _placeholders(value: Any, key: str = "") -> Iterator[tuple[str, set[str]]]:
    if isinstance(value, dict | list):
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _placeholders(inner, f"{key}.{name}".lstrip("."))
    else:
        yield key, set(_KEPT_AS_IT_IS.findall(str(value)))
