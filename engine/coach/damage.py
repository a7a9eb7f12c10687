"""The first sentence of a cause: what the losing move put in the way of the missed win."""

from ..board.bits import DEALT_FLOORS, FLOOR, Card, lowest
from ..board.board import cover_of, end_of, floor_of, play, play_before_reveal
from ..board.legal import freed_builds, is_legal
from ..board.move import DEAL, Move, card_of, move_of, spot_of
from ..jit import int64, kernel
from ..solver.relaxed import never_moving, stock_of
from ..statements import Code, Statement, set_statement, set_statement_about
from .blocking_proof import (
    explain_card_never_home,
    explain_carried_home,
    explain_no_space,
    explain_stuck_card,
)
from .loss import Loss
from .missed_win import (
    BURIED,
    COVERED,
    NO_SPACE,
    NOTHING,
    WHOLE_LINE,
    is_impossible,
    obstacle,
    play_line,
    trim_line,
)


@kernel
def is_damage_done(loss: Loss, move: Move) -> bool:
    """Whether the losing move itself put something in this move's way."""
    stock = stock_of(loss.before)
    kind = obstacle(loss.after, move, stock)
    if kind == NO_SPACE and card_of(move) != loss.missed.first_filler:
        return False  # The move wanted a later space, not the one that was just filled.
    return kind not in (NOTHING, obstacle(loss.before, move, stock))


@kernel
def is_damage_to_come(loss: Loss, move: Move) -> bool:
    """Whether this move meets an obstacle on `missed.board`, and met none after the loss."""
    stock = stock_of(loss.before)
    kind = obstacle(loss.missed.board, move, stock)
    return kind not in (NOTHING, NO_SPACE) and obstacle(loss.after, move, stock) == NOTHING


@kernel
def explain_damage_done(loss: Loss, move: Move, damage: Statement, proof: Statement) -> None:
    """Name damage that is on the table already, and give `proof` more detail if possible."""
    after, reachability, card = loss.after, loss.reachability, card_of(move)
    kind = obstacle(after, move, stock_of(loss.before))
    if kind == COVERED:
        cover = cover_of(after, card + 1)
        set_statement_about(damage, Code.CAUSE_DEAL_COVERED, (cover, card + 1, card))
        if reachability.stuck >> cover & 1:
            explain_stuck_card(proof, after, reachability, cover)
    elif kind == BURIED:
        set_statement_about(damage, _code_for_burying(loss, card), (card, card + 1))
        explain_carried_home(proof, after, reachability, card)
    else:
        filler = card_of(loss.played)
        code = Code.CAUSE_LAST_SPACE if after.any_card_fills else Code.CAUSE_WRONG_KING
        if loss.played == DEAL:
            code = Code.CAUSE_DEAL_TOOK_SPACE
            filler = cover_of(after, lowest(loss.before.exposed & DEALT_FLOORS))
        set_statement_about(damage, code, (filler, card))
        if loss.played != DEAL and _add_purpose_of_space(loss, card, damage):
            # That names up to four cards, and more would be too many to follow.
            set_statement(
                proof, Code.WALL_NO_SPACE if reachability.has_no_space else Code.WALL_NO_OTHER_WAY
            )
        elif reachability.has_no_space:
            explain_no_space(proof, after, reachability, filler)


@kernel
def _add_purpose_of_space(loss: Loss, card: Card, damage: Statement) -> bool:
    """Name the card that this one would have turned over by taking the space, or the build that it
    would have allowed. False if there is neither.

    A build that involves one of its passengers, or the card that took the space, needs more words.
    """
    before, move = loss.before, move_of(card, spot_of(loss.played))
    if not is_legal(before, move):
        return False
    under = int64(before.under[card])
    if before.hidden >> under & 1:
        code = (
            Code.CAUSE_LAST_SPACE__TURNS if before.any_card_fills else Code.CAUSE_WRONG_KING__TURNS
        )
        set_statement_about(damage, code, (card_of(loss.played), card, under))
        return True
    loss.missed.board = before
    play_before_reveal(loss.missed.board, move)
    freed = freed_builds(before, loss.missed.board, card)
    passengers = before.carried[card] & ~(1 << card)
    hard_to_see = passengers | passengers >> 1 | 1 << card_of(loss.played)
    if not freed or hard_to_see >> lowest(freed) & 1:
        return False
    code = Code.CAUSE_LAST_SPACE__LETS if before.any_card_fills else Code.CAUSE_WRONG_KING__LETS
    set_statement_about(
        damage, code, (card_of(loss.played), card, lowest(freed), lowest(freed) + 1)
    )
    return True


@kernel
def explain_old_damage(loss: Loss, damage: Statement, proof: Statement) -> bool:
    """Name a card that was buried already, and can now never get home. False if there is none."""
    after, reachability, stock = loss.after, loss.reachability, stock_of(loss.before)
    for index in range(loss.missed.moves.length):
        move = loss.missed.moves.items[index]
        if is_impossible(move, after, reachability) and obstacle(after, move, stock) == BURIED:
            card = card_of(move)
            set_statement_about(damage, Code.CAUSE_STAYS_BURIED, (card, card + 1))
            explain_card_never_home(proof, reachability, card)
            explain_carried_home(proof, after, reachability, card)
            return True
    return False


@kernel
def _code_for_burying(loss: Loss, card: Card) -> Code:
    is_by_rider = loss.played != DEAL and card_of(loss.played) != card + 1
    if loss.after.hidden >> card & 1:
        return Code.CAUSE_BURIED_FACE_DOWN__RIDER if is_by_rider else Code.CAUSE_BURIED_FACE_DOWN
    return Code.CAUSE_BURIED__RIDER if is_by_rider else Code.CAUSE_BURIED


@kernel
def explain_damage_to_come(loss: Loss, move: Move, damage: Statement) -> bool:
    """Name what gets in this move's way at the end of `missed.line`. False if nothing does."""
    missed, stock, card = loss.missed, stock_of(loss.before), card_of(move)
    play_line(missed, loss.after, int64(WHOLE_LINE))
    kind = obstacle(missed.board, move, stock)
    if kind == NO_SPACE:
        _explain_lacking_space(loss, card, damage)
        return True
    if not is_damage_to_come(loss, move):
        return False
    trim_line(missed, loss.after, move, stock, kind)
    if _is_playable_on_the_way(loss, move):
        return False  # A player would only ask why the move was not made while it could be.
    home, last = card + 1, missed.line.items[missed.line.length - 1]
    if kind == COVERED:
        was_there = end_of(loss.before, floor_of(missed.board, home)) == home
        code = Code.CAUSE_DEAL_WILL_COVER
        if missed.line.length == 1 and not was_there:
            is_late = not stock >> card & 1 and is_impossible(move, loss.after, loss.reachability)
            code = Code.CAUSE_LEFT_TO_THE_DEAL if is_late else Code.CAUSE_LEFT_TO_THE_DEAL__NEEDED
            if is_late and never_moving(missed.board) >> cover_of(missed.board, home) & 1:
                code = Code.CAUSE_LEFT_TO_THE_DEAL__STUCK
        set_statement_about(damage, code, (cover_of(missed.board, home), home, card))
    elif last == DEAL:
        set_statement_about(damage, Code.CAUSE_DEAL_WILL_BURY, (card, home))
    elif card_of(last) == home:
        set_statement_about(damage, Code.CAUSE_WILL_BE_BURIED, (card, home))
    else:
        set_statement_about(damage, Code.CAUSE_WILL_BE_BURIED__RIDER, (card, home, card_of(last)))
    return True


@kernel
def _is_playable_on_the_way(loss: Loss, move: Move) -> bool:
    """Whether the move is legal before any move of `missed.line`. This plays the whole line."""
    missed, is_playable = loss.missed, False
    missed.board = loss.after
    for index in range(missed.line.length):
        is_playable |= is_legal(missed.board, move)
        play(missed.board, missed.line.items[index])
    return is_playable


@kernel
def _explain_lacking_space(loss: Loss, card: Card, damage: Statement) -> None:
    filler = card_of(loss.played)
    took_one = spot_of(loss.played) >= FLOOR and not loss.before.grounded >> filler & 1
    if took_one and filler not in (card, loss.missed.first_filler):
        set_statement_about(damage, Code.CAUSE_SPENT_SPACE, (filler, card))
    else:
        set_statement_about(damage, Code.CAUSE_WILL_LACK_SPACE, (card,))
