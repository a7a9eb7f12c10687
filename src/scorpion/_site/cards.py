"""Cards for a page with no script, in the markup of ui/small-cards.js and with its style sheet."""

import json
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from .languages import Language

_FACE_DOWN = "__"
_COURTS = "JQK"


def suit_outlines(built: Path) -> dict[str, str]:
    return dict(json.loads((built / "pages/suits.json").read_bytes()))


@dataclass(frozen=True)
class Cards:
    language: Language
    outlines: dict[str, str]
    # The address of the release's folder.
    release: str

    def chip(self, card: str, ending: str) -> Markup:
        """A card in a sentence. `ending` says which of its rank's names is read aloud."""
        return Markup('<span class="chip suit-{}" role="img" aria-label="{}">{}{}</span>').format(
            card[1], self._name(card, ending), self._rank(card), self._pip(card, "chip-pip")
        )

    def columns(self, columns: str, lit: str) -> Markup:
        drawn = (
            Markup('<span class="small-column">{}</span>').format(
                Markup().join(self._card(card, card in lit.split()) for card in column.split())
            )
            for column in columns.split("/")
        )
        return Markup('<div class="columns">{}</div>').format(Markup().join(drawn))

    def _card(self, card: str, lit: bool) -> Markup:
        if card == _FACE_DOWN:
            look, side = " face-down", Markup('<span class="back"></span>')
        else:
            look, side = " lit" * lit, self._face(card)
        return Markup('<span class="small-card{}" role="img" aria-label="{}">{}</span>').format(
            look, self._name(card), side
        )

    def _face(self, card: str) -> Markup:
        court = Markup('<span class="picture court"><img src="{}art/courts/{}.svg" alt=""></span>')
        picture = (
            court.format(self.release, card)
            if card[0] in _COURTS
            else self._pip(card, "picture big-pip")
        )
        # The font's zero has a slash, with which a 10 can pass for an 18.
        rank = self._rank(card).replace("0", "O")
        return Markup('<span class="face suit-{}" aria-hidden="true"><b>{}</b>{}{}</span>').format(
            card[1], rank, self._pip(card, "suit"), picture
        )

    def _pip(self, card: str, look: str) -> Markup:
        shape = Markup('<svg class="{}" viewBox="0 0 100 100"><path d="{}"/></svg>')
        return shape.format(look, self.outlines[card[1]])

    def _rank(self, card: str) -> str:
        return str(self.language.sentences[f"card.rank.{card[0]}"]["letter"])

    def _name(self, card: str, ending: str = "") -> str:
        if card == _FACE_DOWN:
            return self.language.say("card.face_down")
        rank = self.language.sentences[f"card.rank.{card[0]}"]
        suit = self.language.sentences[f"card.suit.{card[1]}"]
        name = self.language.say("card.name")
        return name.format(rank=rank.get(ending, rank["name"]), suit=suit["name"])
