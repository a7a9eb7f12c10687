"""How a losing move changed what the stock lands on, which a player can see on the table."""

from ..board.bits import DECK, FLOOR, STOCK_SIZE, CardSet
from ..board.board import dealt_on, end_of, floor_of, play
from ..board.legal import builds, can_deal
from ..board.move import DEAL, NO_MOVE, Move, card_of
from ..jit import int64, kernel
from ..solver.relaxed import never_moving
from ..statements import Code, Statement, set_statement_about
from .loss import Loss


@kernel
def cut_off_by_dealing(loss: Loss) -> CardSet:
    """The cards whose homes the move left where the stock lands."""
    cards: CardSet = (dealt_on(loss.after) & ~dealt_on(loss.before) & DECK) >> 1
    return cards


@kernel
def explain_left_behind(loss: Loss, damage: Statement) -> Move:
    """Name a dealt card that the win carries away, by moving the same card after dealing.

    This returns that move of the win, or NO_MOVE if there is none.
    """
    if not can_deal(loss.after):
        return NO_MOVE
    before, missed, card = loss.before, loss.missed, card_of(loss.played)
    floor = floor_of(before, card)
    uncovered = end_of(loss.after, floor)
    if floor >= FLOOR + STOCK_SIZE or uncovered == floor:
        return NO_MOVE
    dealt = int64(before.stock[floor - FLOOR])
    missed.board = loss.after
    play(missed.board, DEAL)
    if builds(missed.board) & (1 << dealt | 1 << uncovered):
        return NO_MOVE  # The dealt card can leave at once, so staying behind is not the harm.
    is_stuck = never_moving(missed.board) >> dealt & 1
    code = Code.CAUSE_LEFT_BEHIND__STUCK if is_stuck else Code.CAUSE_LEFT_BEHIND
    missed.board = before
    for index in range(missed.moves.length):
        move = missed.moves.items[index]
        if move != DEAL and card_of(move) == card:
            if not missed.board.carried[card] >> dealt & 1:
                break
            set_statement_about(damage, code, (card, dealt, uncovered))
            return move
        play(missed.board, move)
    return NO_MOVE
