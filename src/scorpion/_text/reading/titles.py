"""Which rule set the words around a layout name."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..._game.rule_sets import GAMES, VARIANTS, Rules
from .faults import excerpt, fault
from .vocabulary import pattern

_BY_NAME = {name.lower(): game for game, variant in VARIANTS.items() for name in variant.names}


class Title(NamedTuple):
    number: int
    text: str


def split_rules(text: str) -> tuple[Rules | None, str]:
    """The rule set that the text begins with, and the text after it."""
    match = pattern("rules").match(text, _label(text).end())
    return (_rules_of(match), text[match.end() :]) if match else (None, text)


def named_rules(titles: Iterable[Title]) -> Rules | None:
    """The rule set that stands on a line of its own. A misspelt one is an error."""
    named = None
    for number, text in titles:
        rules, rest = split_rules(text)
        if rules and not rest:
            named = rules
        elif not rules and _was_meant_as_rules(text):
            raise fault("not_a_rule_set", number, word=excerpt(_without_label(text)))
    return named


def mentioned_rules(titles: list[Title], chosen: Rules | None) -> list[Rules]:
    """The games that the titles speak of. They keep the chosen house rules unless they name any."""
    texts = [pattern("other_games").sub("", text) for _, text in titles]
    # "Scorpion Solitaire: Wasp, deal 1" names one game.
    besides = [pattern("product").sub("", text) for text in texts]
    mentioned = _mentions(besides, chosen) or _mentions(texts, chosen)
    if not mentioned:
        for number, text in titles:
            if other := pattern("other_games").search(text):
                raise fault("other_game", number, game=other[0])
    return [
        replace(chosen, game=rules.game) if chosen and rules == Rules(rules.game) else rules
        for rules in mentioned
    ]


def _mentions(texts: list[str], chosen: Rules | None) -> list[Rules]:
    """One for each game: the mention that says most about its house rules."""
    found = set()
    for match in (each for text in texts for each in pattern("rules_in_prose").finditer(text)):
        # The 2 of "Scorpion 2 March" is no part of the name, unless Scorpion II was chosen.
        second = _rules_of(match, is_second=True)
        is_chosen = match["figure"] and chosen and chosen.game == second.game
        found.add(second if is_chosen else _rules_of(match))
    return list({rules.game: rules for rules in sorted(found, key=str)}.values())


def _label(text: str) -> re.Match[str]:
    match = pattern("rules_label").match(text)
    assert match
    return match


def _without_label(text: str) -> str:
    return text[_label(text).end() :].rstrip(" \t,;|")


def _was_meant_as_rules(text: str) -> bool:
    if (_label(text)[1] or "").lower().startswith("rule"):
        return True
    word = _without_label(text).lower()
    stem = word.split("-")[0]
    could_be_one = not pattern("no_rule_set").search(word)
    return bool(stem) and could_be_one and any(_resembles(stem, game) for game in GAMES)


def _resembles(word: str, game: str) -> bool:
    """Cut short, or with a letter wrong or out of place."""
    is_close = abs(len(word) - len(game)) <= 1 and len(set(word) ^ set(game)) <= 2
    return game.startswith(word) or (word[0] == game[0] and is_close)


def _rules_of(match: re.Match[str], *, is_second: bool = False) -> Rules:
    name = match["name"].lower() + " ii" * bool(is_second or match["two"])
    stuck, stay = (pattern(each).search(match["house"]) for each in ("says_stuck", "says_stay"))
    return Rules(_BY_NAME[name], bool(stuck), bool(stay))
