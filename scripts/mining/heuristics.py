"""Heuristics for how a move looks to a player who sees the face-up cards and one move ahead."""

from itertools import pairwise

from scorpion import Move, Position
from scorpion._game.cards import Card

TURNS_A_CARD, FREES_A_COLUMN, OPENS_A_MOVE, QUIET = 3, 2, 1, 0


def place_of(position: Position, card: Card) -> tuple[int, int]:
    """The column of a face-up card, and its row among the face-up ones."""
    return next((i, up.index(card)) for i, (_, up) in enumerate(position.columns) if card in up)


def passengers(position: Position, move: Move) -> tuple[Card, ...]:
    if move.card is None:
        return ()
    column, row = place_of(position, move.card)
    return position.columns[column].up[row + 1 :]


def fills_a_space(position: Position, move: Move) -> bool:
    return move.card is not None and not position.columns[move.to].up


def only_waits(position: Position, move: Move) -> bool:
    """Whether this moves a whole column or a card at home into a space. The page asks the same."""
    if move.card is None or not fills_a_space(position, move):
        return False
    column, row = place_of(position, move.card)
    down, up = position.columns[column]
    return up[row - 1] == move.card.home if row else not down


def choices(position: Position) -> list[Move]:
    """The moves that a player considers. None only waits, and the first space stands for all."""
    space = next((i for i, column in enumerate(position.columns) if not column.up), None)
    return [
        move
        for move in position.legal_moves()
        if not fills_a_space(position, move)
        or (move.to == space and not only_waits(position, move))
    ]


def appeal(position: Position, move: Move) -> int:
    """What the move gains at once. The deal shows new cards, but players put it off."""
    if move.card is None:
        return QUIET
    column, row = place_of(position, move.card)
    down, up = position.columns[column]
    if row == 0:
        return TURNS_A_CARD if down else FREES_A_COLUMN
    others = (each.up for i, each in enumerate(position.columns) if i != column)
    waiting = up[row - 1] - 1
    is_wanted = up[row - 1].rank > 0 and (
        waiting in up[row:] or any(waiting in cards for cards in others)
    )
    return OPENS_A_MOVE if is_wanted else QUIET


def is_tempting(position: Position, move: Move) -> bool:
    """Whether the move gains something at once. The deal tempts if no move turns a card over."""
    if move.card is None:
        return all(appeal(position, each) < TURNS_A_CARD for each in choices(position))
    return appeal(position, move) > QUIET


def moves_until_stuck(position: Position, most: int) -> int:
    """How long a player goes on who always takes the most appealing move."""
    for count in range(most):
        moves = choices(position)
        if not moves:
            return count
        position = position.play(max(moves, key=lambda move: appeal(position, move)))
    return most


def crossed_cards(position: Position) -> set[Card]:
    """The cards that lie directly on each other's homes."""
    under = {card: below for _, up in position.columns for below, card in pairwise(up)}
    on = {below: card for card, below in under.items()}
    return {
        card
        for card, below in under.items()
        if card.home is not None
        and (other := on.get(card.home)) not in (None, card)
        and other is not None
        and other.home == below
    }


def above_their_homes(position: Position) -> set[Card]:
    """The cards that would take their own homes along."""
    return {
        card for _, up in position.columns for row, card in enumerate(up) if card.home in up[row:]
    }
