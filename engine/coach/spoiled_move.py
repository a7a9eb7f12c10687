"""Chooses the spoiled move: the move of the missed win against which a cause is told."""

from ..board.bits import DECK, CardSet
from ..board.board import dealt_on
from ..board.legal import is_legal
from ..board.move import DEAL, NO_MOVE, Move, card_of
from ..jit import int64, kernel
from ..structs import append
from .damage import is_damage_done, is_damage_to_come
from .dealt_cards import cut_off_by_dealing
from .loss import Loss
from .missed_win import WHOLE_LINE, first_difference, is_impossible, play_line, replay_win


@kernel
def spoiled_by_next(loss: Loss, cards: CardSet, next_move: Move) -> Move:
    """A move of these cards that this next move spoils, or NO_MOVE. `missed.line` is that move."""
    missed = loss.missed
    if next_move == NO_MOVE or not is_legal(loss.after, next_move):
        return NO_MOVE
    missed.line.length, missed.line.items[0] = 1, next_move
    return _spoiled_by_line(loss, cards)


@kernel
def _spoiled_by_line(loss: Loss, cards: CardSet) -> Move:
    missed = loss.missed
    play_line(missed, loss.after, int64(WHOLE_LINE))
    for index in range(missed.moves.length):
        move = missed.moves.items[index]
        if cards >> card_of(move) & 1 and is_damage_to_come(loss, move):
            return move
    return NO_MOVE


@kernel
def spoiled_first(loss: Loss) -> Move:
    """The move that the losing one spoils first when the win is played in order, or NO_MOVE."""
    missed = loss.missed
    move = first_difference(missed, loss.before, loss.after)
    if move != DEAL:
        return move
    cut_off = (dealt_on(missed.board) & ~dealt_on(missed.winning) & DECK) >> 1
    if cut_off & cut_off_by_dealing(loss):
        return spoiled_by_next(loss, cut_off & cut_off_by_dealing(loss), move)
    append(missed.line, move)
    return _spoiled_by_line(loss, cut_off)


@kernel
def find_spoiled(loss: Loss, preferred: CardSet) -> Move:
    """Choose the spoiled move, if possible one that is proven never to be playable now.

    A move of a `preferred` card comes before others, and even unproven before damage still to come.
    """
    missed, after, reachability = loss.missed, loss.after, loss.reachability
    blocked = replay_win(missed, after)
    for cards in (preferred, DECK):
        first = _first_impossible(loss, cards)
        if is_damage_done(loss, first):
            return first
    if not is_damage_done(loss, blocked):
        for index in range(missed.moves.length):
            move = missed.moves.items[index]
            if preferred >> card_of(move) & 1 and is_damage_done(loss, move):
                return move
    if blocked != NO_MOVE and is_impossible(blocked, after, reachability):
        return blocked
    for index in range(missed.moves.length):
        move = missed.moves.items[index]
        if is_impossible(move, after, reachability) and is_damage_done(loss, move):
            return move
    play_line(missed, after, int64(WHOLE_LINE))
    for index in range(missed.moves.length):
        later = missed.moves.items[index]
        if is_impossible(later, after, reachability) and is_damage_to_come(loss, later):
            return later
    return blocked


@kernel
def _first_impossible(loss: Loss, cards: CardSet) -> Move:
    """The win's first move of these cards that can never be played. Later ones may wait for it."""
    for index in range(loss.missed.moves.length):
        move = loss.missed.moves.items[index]
        if cards >> card_of(move) & 1 and is_impossible(move, loss.after, loss.reachability):
            return move
    return NO_MOVE
