"""The games, each with or without the two house rules. `variants.json` declares them."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from .errors import NotationError, quoted, wrong_type


class Variant(NamedTuple):
    """One game of `variants.json`, which the page reads too."""

    names: list[str]  # What a layout's title may call it. The first is its English name.
    any_card_fills: bool  # Whether a space takes any card, not only a King.
    face_down_columns: int  # How many columns start with face-down cards.
    page: str  # The page of the site that its links open.


_DECLARED = json.loads(Path(__file__).with_name("variants.json").read_bytes())
VARIANTS = {game: Variant(**facts) for game, facts in _DECLARED["games"].items()}
GAMES = {game: variant.names[0] for game, variant in VARIANTS.items()}
# What a layout's title may call each house rule, by its suffix.
HOUSE_RULE_NAMES: dict[str, list[str]] = _DECLARED["house_rules"]


@dataclass(frozen=True, slots=True)
class Rules:
    game: str
    deal_when_stuck: bool = False
    runs_stay: bool = False

    @property
    def any_card_fills(self) -> bool:
        return VARIANTS[self.game].any_card_fills

    @property
    def face_down_columns(self) -> int:
        return VARIANTS[self.game].face_down_columns

    def __str__(self) -> str:
        return self.game + "-stuck" * self.deal_when_stuck + "-stay" * self.runs_stay


RULE_SETS = {
    str(rules): rules
    for game in GAMES
    for rules in (Rules(game, stuck, stay) for stay in (False, True) for stuck in (False, True))
}


def read_rules(text: str) -> Rules:
    if not isinstance(text, str):
        raise wrong_type(text, "the name of a rule set, such as 'scorpion' or 'wasp'")
    if text not in RULE_SETS:
        raise NotationError(
            f"{quoted(text)} is not a rule set: use {', '.join(GAMES)}, "
            "with -stuck, -stay or -stuck-stay after it for the house rules."
        )
    return RULE_SETS[text]
