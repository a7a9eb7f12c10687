"""The rules: which moves are legal, and what each one does.

A `View` is what a player sees, and it alone decides what is legal. A `Position` also knows the
face-down cards, so it alone can say what a move turns over.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .cards import DECK, KING, RUNS, Card
from .errors import IllegalMoveError, ScorpionError
from .moves import COLUMNS, DEAL, Move, as_moves
from .rule_sets import Rules

STOCK_SIZE = 3
UNKNOWN = "__"


class Column(NamedTuple):
    """Face-down cards, then face-up ones, each from the first dealt to the last."""

    down: tuple[Card, ...]
    up: tuple[Card, ...]


class SeenColumn(NamedTuple):
    """A column as a player sees it: of the face-down cards, only how many."""

    down: int
    up: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class View:
    """What a player can see. It has no field that could hold a hidden card."""

    rules: Rules
    columns: tuple[SeenColumn, ...]
    has_stock: bool

    def legal_moves(self) -> list[Move]:
        moves = [*self._builds(), *self._moves_into_spaces()]
        if self.has_stock and self._holds_up_the_deal() is None:
            moves.append(DEAL)
        return moves

    def refusal(self, move: Move) -> str | None:
        """Why the rules refuse this move, or None if it is legal."""
        if move.card is None:
            return self._deal_refusal()
        card, source = move.card, self.column_of(move.card)
        if source is None:
            return f"{card} is not face up on the table"
        if source == move.to or move.to not in range(COLUMNS):
            return f"{card} must go to another of the seven columns"
        if target := self.columns[move.to].up:
            if card.home is None:
                return "a King goes only to a space"
            return None if target[-1] == card.home else f"{card} goes only on {card.home}"
        return None if self._fills_a_space(card) else "a space takes only a King"

    def column_of(self, card: Card) -> int | None:
        """The index of the column in which this card lies face up."""
        return next((i for i, column in enumerate(self.columns) if card in column.up), None)

    def unseen_cards(self) -> list[Card]:
        """The cards that are face down or in the stock, in deck order.

        When more suits are out of sight than have lifted, the first are taken to have lifted.
        No visible card belongs to any of them, so the choice changes nothing.
        """
        seen = {card for column in self.columns for card in column.up}
        hidden = sum(column.down for column in self.columns) + STOCK_SIZE * self.has_stock
        absent = [suit for suit, run in enumerate(RUNS) if seen.isdisjoint(run)]
        lifted = absent[: (52 - len(seen) - hidden) // 13]
        return [card for card in DECK if card not in seen and card.suit not in lifted]

    def _builds(self) -> Iterator[Move]:
        ends = {column.up[-1]: to for to, column in enumerate(self.columns) if column.up}
        for source, column in enumerate(self.columns):
            for card in column.up:
                if (home := card.home) is not None and ends.get(home, source) != source:
                    yield Move(card, ends[home])

    def _moves_into_spaces(self) -> Iterator[Move]:
        for to, space in enumerate(self.columns):
            if not space.up:
                cards = (card for column in self.columns for card in column.up)
                yield from (Move(card, to) for card in cards if self._fills_a_space(card))

    def _fills_a_space(self, card: Card) -> bool:
        return self.rules.any_card_fills or card.rank == KING

    def _holds_up_the_deal(self) -> Move | None:
        if not self.rules.deal_when_stuck:
            return None
        bottoms = {column.up[0] for column in self.columns if column.up and not column.down}
        kings = (
            move
            for move in self._moves_into_spaces()
            if move.card is not None and move.card.rank == KING and move.card not in bottoms
        )
        return next(self._builds(), None) or next(kings, None)

    def _deal_refusal(self) -> str | None:
        if not self.has_stock:
            return "the stock has been dealt"
        if move := self._holds_up_the_deal():
            return f"the stock waits until you are stuck, and {move} can be played"
        return None

    def __str__(self) -> str:
        columns = [[UNKNOWN] * column.down + list(map(str, column.up)) for column in self.columns]
        return _write(self.rules, [*columns, [UNKNOWN] * STOCK_SIZE * self.has_stock])


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """A game at one moment, with every card known. Immutable; `str()` writes its notation."""

    rules: Rules
    # With defaults, Position(text) too is told where to go.
    columns: tuple[Column, ...] = ()
    stock: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        match self.rules, self.columns, self.stock:
            case Rules(), (Column(), *_), tuple():
                return
        raise ScorpionError("Take a Position from deal(number) or read_position(text).")

    @property
    def runs(self) -> int:
        """The runs that count: lifted ones, or those standing alone in a column under -stay."""
        if self.rules.runs_stay:
            return sum(not column.down and column.up in RUNS for column in self.columns)
        cards = sum(len(column.down) + len(column.up) for column in self.columns)
        return (52 - cards - len(self.stock)) // 13

    @property
    def is_won(self) -> bool:
        return self.runs == 4

    def view(self) -> View:
        """The position with its face-down cards and stock masked."""
        columns = tuple(SeenColumn(len(column.down), column.up) for column in self.columns)
        return View(self.rules, columns, bool(self.stock))

    def legal_moves(self) -> list[Move]:
        return self.view().legal_moves()

    def play(self, *moves: Move | str | Sequence[Move | str]) -> Position:
        """The position after these moves, given one by one or as a list.

        Raises `IllegalMoveError` at the first refused one.
        """
        position = self
        for move in as_moves(moves):
            position = position._after(move)
        return position

    def _after(self, move: Move) -> Position:
        view = self.view()
        if refusal := view.refusal(move):
            raise IllegalMoveError(f"{move} is not legal: {refusal}.")
        columns = list(self.columns)
        if move.card is None:
            for to, card in enumerate(self.stock):
                columns[to] = Column(columns[to].down, (*columns[to].up, card))
            return turned_and_lifted(self.rules, columns, ())
        source = next(i for i, column in enumerate(columns) if move.card in column.up)
        down, up = columns[source]
        row = up.index(move.card)
        target = Column(columns[move.to].down, columns[move.to].up + up[row:])
        columns[source] = _turn_and_lift(self.rules, Column(down, up[:row]))
        columns[move.to] = _turn_and_lift(self.rules, target)
        return Position(self.rules, tuple(columns), self.stock)

    def __str__(self) -> str:
        piles = (*self.columns, Column(self.stock, ()))
        words = [[f"_{card}" for card in down] + list(map(str, up)) for down, up in piles]
        return _write(self.rules, words)

    def __repr__(self) -> str:
        return f"<Position {self}>"


def turned_and_lifted(rules: Rules, columns: Iterable[Column], stock: tuple[Card, ...]) -> Position:
    """The position once cards have turned over and finished runs have lifted."""
    return Position(rules, tuple(_turn_and_lift(rules, column) for column in columns), stock)


def after_lifts(rules: Rules, up: tuple[Card, ...]) -> tuple[Card, ...]:
    """A column's face-up cards, less the finished runs that end it."""
    while not rules.runs_stay and up[-13:] in RUNS:
        up = up[:-13]
    return up


def _turn_and_lift(rules: Rules, column: Column) -> Column:
    down, up = column.down, after_lifts(rules, column.up)
    if down and not up:
        return Column(down[:-1], down[-1:])
    return column if up is column.up else Column(down, up)


def _write(rules: Rules, piles: list[list[str]]) -> str:
    words = [word for pile in piles for word in ("/", *pile)]
    return " ".join([str(rules), *words[1:]])
