"""Reads each layout in a text, with its rule set and notes on how it was read."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from ..._game.notation import read_position, read_view
from ..._game.rule_sets import GAMES, Rules
from ..._game.rules import STOCK_SIZE, UNKNOWN, Position, View
from .deck import check_deck
from .faults import excerpt, fault, located, remark
from .passages import Notation, Passage, passages
from .shapes import Reading, read_shape
from .titles import Title, mentioned_rules, named_rules
from .vocabulary import pattern
from .words import Word

OnNote = Callable[[str], None]
_USUAL = Rules("scorpion")


@dataclass(frozen=True)
class Layout:
    """A position in which face-down cards may be unknown. `str()` writes its notation."""

    rules: Rules
    notes: list[str]
    line: int
    _cards: Position | str  # The notation, unless it has been read already.
    _unknown: Word | None

    @property
    def is_known(self) -> bool:
        return self._unknown is None

    def position(self) -> Position:
        if self._unknown:
            raise fault("unknown_card", self._unknown.line, word=self._unknown.text)
        return read_position(self._cards) if isinstance(self._cards, str) else self._cards

    def view(self) -> View:
        return self.position().view() if self.is_known else read_view(str(self._cards), mask=True)

    def __str__(self) -> str:
        if self.is_known:
            return str(self.position())
        self.view()  # Raises if a run lifts off an unknown card.
        return str(self._cards)


def read_layouts(
    lines: Iterable[str], rules: Rules | None = None, on_note: OnNote | None = None
) -> Iterator[Layout]:
    """Every layout in the text. `rules` serves those that name no game."""
    found = False
    for passage in passages(lines):
        if isinstance(passage, Notation):
            found = True
            yield Layout(passage.position.rules, [], passage.line, passage.position, None)
            continue
        titles = passage.titles
        named = named_rules(titles)
        if not passage.lines:
            _check_the_end(titles, named, found=found)
            return
        own = passage.lines[0].rules
        if own and named and found:
            # Among whole positions, a rule set alone is one that was cut off.
            alone = next(title for title in titles if named_rules([title]))
            raise fault("slashes", alone.number, count=0)
        game, notes = (own, []) if own else _rules_in_titles(titles, named, rules)
        found, rules = True, named or rules
        layout = _layout(passage, game or _USUAL, notes)
        if on_note and layout.notes:
            on_note(located(" ".join(layout.notes), layout.line, passage.lines[-1].number))
        yield layout


def read_layout(
    lines: Iterable[str], rules: Rules | None = None, on_note: OnNote | None = None
) -> Layout:
    """The one layout in the text."""
    layout, *others = islice(read_layouts(lines, rules, on_note), 2)
    if others:
        raise fault("second_layout", others[0].line)
    return layout


def _check_the_end(titles: list[Title], named: Rules | None, *, found: bool) -> None:
    if not found and titles:
        raise fault("not_a_layout", titles[0].number, text=excerpt(titles[0].text))
    if not found:
        raise fault("empty")
    if named:
        raise fault("rules_last", rules=named)


def _rules_in_titles(
    titles: list[Title], named: Rules | None, chosen: Rules | None
) -> tuple[Rules | None, list[str]]:
    # A line of its own needs no note, but "Scorpion 2" could also be somebody's second game.
    if named and not any(pattern("title_with_two").fullmatch(text) for _, text in titles):
        return named, []
    mentioned = [named] if named else mentioned_rules(titles, chosen)
    if len(mentioned) > 1 and chosen and chosen in mentioned:
        return chosen, [remark("game_chosen", game=GAMES[chosen.game])]
    if len(mentioned) > 1:
        one, other = (GAMES[rules.game] for rules in mentioned[:2])
        raise fault("two_games", one=one, other=other)
    rules, notes = mentioned[0] if mentioned else chosen, []
    if rules and chosen and rules.game != chosen.game:
        notes.append(remark("game_in_title", game=GAMES[rules.game], chosen=GAMES[chosen.game]))
    if rules != chosen and any(pattern("unclear_two").search(text) for _, text in titles):
        notes.append(remark("two_ignored"))
    return rules, notes


def _layout(passage: Passage, rules: Rules, notes: list[str]) -> Layout:
    first, last = passage.lines[0].number, passage.lines[-1].number
    reading = read_shape(passage, rules)
    check_deck(reading.piles, rules, first, last)
    unknown = next((word for pile in reading.piles for word in pile if not word.is_named), None)
    return Layout(rules, notes + reading.notes, first, _notation(rules, reading), unknown)


def _notation(rules: Rules, reading: Reading) -> str:
    words = []
    for pile, down in zip(reading.piles, [*reading.down, STOCK_SIZE], strict=True):
        cards = [word.card or UNKNOWN for word in pile]
        words += ["/", *(c if c == UNKNOWN else f"_{c}" for c in cards[:down]), *cards[down:]]
    return " ".join([str(rules), *words[1:]])
