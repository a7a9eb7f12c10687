"""Which of the guide's tips tells the winning move from the tempting one, and how hard that is."""

from collections.abc import Callable
from typing import NamedTuple

from scorpion import Move, Position
from scorpion._game.moves import DEAL
from scorpion._game.rules import STOCK_SIZE, Column, turned_and_lifted

from . import heuristics
from .proofs import win_from, wins

ACE = 0
MOVES_SEEN_AHEAD = 4
MOVES_FAR_AHEAD = 10
LEVELS = ("easy", "medium", "hard")


class Dilemma(NamedTuple):
    """`trap` is a move that tempts and loses. `key` is one of `winners`, the choices that win."""

    position: Position
    trap: Move
    key: Move
    winners: list[Move]


def _crossed(dilemma: Dilemma) -> bool:
    """The key unties a crossed pair and the trap wastes its space, or the deal crosses one."""
    position, trap, key, _ = dilemma
    crossed = heuristics.crossed_cards(position)
    if trap == DEAL and not crossed:
        return bool(heuristics.crossed_cards(position.play(trap)))
    return _space(dilemma) and key.card in crossed and trap.card not in crossed


def _space(dilemma: Dilemma) -> bool:
    """The trap gives a space to one card, and giving it to another wins."""
    position, trap, _, winners = dilemma
    spent = [move for move in winners if heuristics.fills_a_space(position, move)]
    return heuristics.fills_a_space(position, trap) and any(
        move.card != trap.card for move in spent
    )


def _king(dilemma: Dilemma) -> bool:
    return _space(dilemma) and not dilemma.position.rules.any_card_fills


def _home(dilemma: Dilemma) -> bool:
    """The trap makes a card carry its home, and the win sends that card home within a few moves."""
    position, trap, key, _ = dilemma
    caught = heuristics.above_their_homes(position.play(trap)) - heuristics.above_their_homes(
        position
    )
    if trap == DEAL or _space(dilemma) or not caught:
        return False
    for move in [key, *win_from(position.play(key))][:MOVES_SEEN_AHEAD]:
        if move.card == trap.card:
            break
        if move.card in caught and not heuristics.fills_a_space(position, move):
            return True
        position = position.play(move)
    return False


def _riders(dilemma: Dilemma) -> bool:
    """The trap would win if its card could go alone, and leave its passengers behind."""
    position, trap, _, _ = dilemma
    if trap.card is None or _space(dilemma) or not heuristics.passengers(position, trap):
        return False
    columns = [
        Column(down, (*up, trap.card) if i == trap.to else tuple(c for c in up if c != trap.card))
        for i, (down, up) in enumerate(position.columns)
    ]
    return wins(turned_and_lifted(position.rules, columns, position.stock))


def _deal(dilemma: Dilemma) -> bool:
    """Only the deal wins; or it is one move early, as the key changes an end that it covers."""
    position, trap, key, winners = dilemma
    if trap != DEAL or key.card is None:
        return winners == [DEAL]
    source, _ = heuristics.place_of(position, key.card)
    return min(source, key.to) < STOCK_SIZE and _wins_second(dilemma)


def _aces(dilemma: Dilemma) -> bool:
    """The trap closes a column with an Ace, and no winner does."""
    position, trap, _, winners = dilemma

    def closes(move: Move) -> bool:
        last = (move.card, *heuristics.passengers(position, move))[-1]
        return last is not None and last.rank == ACE

    return closes(trap) and not any(map(closes, winners))


def _hidden(dilemma: Dilemma) -> bool:
    """The key turns a card over, and no move that loses does."""
    position, _, key, winners = dilemma
    turners = [
        m
        for m in heuristics.choices(position)
        if heuristics.appeal(position, m) == heuristics.TURNS_A_CARD
    ]
    return key in turners and all(move in winners for move in turners)


def _chains(dilemma: Dilemma) -> bool:
    """Both cards open a further move, and only following the two chains tells them apart."""
    position, trap, key, _ = dilemma
    return (
        min(heuristics.appeal(position, trap), heuristics.appeal(position, key)) > heuristics.QUIET
    )


def _wins_second(dilemma: Dilemma) -> bool:
    after = dilemma.position.play(dilemma.key)
    return dilemma.trap in after.legal_moves() and wins(after, dilemma.trap)


# The first theme that holds names the puzzle, so the more particular ones come first.
THEMES: dict[str, Callable[[Dilemma], bool]] = {
    "crossed": _crossed,
    "home": _home,
    "riders": _riders,
    "deal": _deal,
    "hidden": _hidden,
    "king": _king,
    "space": _space,
    "aces": _aces,
    "chains": _chains,
}


def theme_of(dilemma: Dilemma) -> str | None:
    return next((name for name, holds in THEMES.items() if holds(dilemma)), None)


def level_of(dilemma: Dilemma) -> str:
    """The level rises with how far off the trap's dead end is, and if the trap looks best."""
    position, trap, _, winners = dilemma
    distance = heuristics.moves_until_stuck(position.play(trap), MOVES_FAR_AHEAD)
    looks_best = all(
        heuristics.appeal(position, move) < heuristics.appeal(position, trap) for move in winners
    )
    return LEVELS[
        min((distance > MOVES_SEEN_AHEAD) + (distance == MOVES_FAR_AHEAD) + looks_best, 2)
    ]
