"""What is wrong with a mistake, told from the visible cards, and the rule that it breaks.

The judge says that a move is a mistake, but not why. So this looks for damage that the move does
and the better move does not. Each statement is true of the view before the move. The rules are
named after the puzzles' themes.
"""

from ..board.bits import (
    ACES,
    DEALT_FLOORS,
    FLOOR,
    KINGS,
    NOT_KINGS,
    STOCK_SIZE,
    Card,
    CardSet,
    lowest,
)
from ..board.board import Board, end_of, floor_of, play_before_reveal
from ..board.legal import builds, is_legal
from ..board.move import DEAL, Move, card_of, spot_of
from ..board.table import write_move
from ..jit import int64, kernel
from ..player.hint_records import Objection
from ..player.visible_relaxation import has_unknown_cards, with_luck
from ..statements import Code, set_statement, set_statement_about
from ..structs import Struct, append


class Comparison(Struct):
    """Scratch memory: the view after each of the two moves."""

    after_mistake: Board
    after_better: Board


@kernel
def object_to(
    objection: Objection, view: Board, move: Move, better: Move, both: Comparison
) -> None:
    """`view` must hold no hidden card, as `conceal` makes it."""
    write_move(objection.move, view, move)
    card = card_of(move)
    if move == DEAL:
        set_statement(objection.not_yet, Code.MISTAKE_NOT_DEAL)
        _object_to_dealing(objection, view, better)
    elif spot_of(move) >= FLOOR:
        set_statement_about(objection.not_yet, Code.MISTAKE_NOT_COLUMN, (card,))
        append(objection.not_yet.numbers, spot_of(move) - FLOOR + 1)
        _object_to_filling(objection, view, move, better)
    else:
        set_statement_about(objection.not_yet, Code.MISTAKE_NOT_CARD, (card,))
        if not _object_to_burying(objection, view, move, better, both):
            _object_to_risk(objection, view, move, better)


@kernel
def _object_to_dealing(objection: Objection, view: Board, better: Move) -> None:
    covered = 0
    for floor in range(FLOOR, FLOOR + STOCK_SIZE):
        covered |= 1 << end_of(view, floor)
    cut_off = builds(view) & covered >> 1
    is_space_wanted = spot_of(better) >= FLOOR or not cut_off
    if covered & DEALT_FLOORS and is_space_wanted:
        set_statement(objection.why, Code.MISTAKE_DEAL_FILLS)
        append(objection.why.numbers, lowest(covered & DEALT_FLOORS) - FLOOR + 1)
    elif cut_off:
        card = lowest(cut_off & 1 << card_of(better) or cut_off)
        set_statement_about(objection.why, Code.MISTAKE_DEAL_COVERS, (card + 1, card))
    else:
        set_statement_about(objection.why, Code.MISTAKE_OTHER_FIRST, (card_of(better),))
    set_statement(objection.lesson, Code.RULE_DEAL)


@kernel
def _object_to_filling(objection: Objection, view: Board, move: Move, better: Move) -> None:
    card, rival = card_of(move), card_of(better)
    is_rival_filling = spot_of(better) >= FLOOR
    if better == DEAL or view.grounded >> card & 1 or (rival == card and is_rival_filling):
        _object_to_risk(objection, view, move, better)  # No space is wasted.
        return
    if rival == card:
        set_statement_about(objection.why, Code.MISTAKE_NEEDS_NO_SPACE, (card, card + 1))
    elif is_rival_filling:
        set_statement_about(objection.why, Code.MISTAKE_WRONG_FILLER, (rival, card))
    else:
        set_statement_about(objection.why, Code.MISTAKE_SPACE_TOO_SOON, (rival,))
    set_statement(objection.lesson, Code.RULE_SPACE if view.any_card_fills else Code.RULE_KING)


@kernel
def _object_to_burying(
    objection: Objection, view: Board, move: Move, better: Move, both: Comparison
) -> bool:
    """Name a card that a build puts under its home, now or after the better move. False if none."""
    both.after_mistake = view
    both.after_better = view
    after, rival = both.after_mistake, card_of(better)
    play_before_reveal(after, move)
    if better != DEAL:
        play_before_reveal(both.after_better, better)
    buried_anyway = _under_their_homes(view) | _under_their_homes(both.after_better)
    buried = _under_their_homes(after) & ~buried_anyway
    if buried:
        card = _worst_buried(after, buried & 1 << rival or buried)
        if card + 1 == card_of(move):
            set_statement_about(objection.why, Code.MISTAKE_BURIES, (card, card + 1))
            set_statement(objection.lesson, Code.RULE_HOME)
        else:
            set_statement_about(objection.why, Code.MISTAKE_RIDER_BURIES, (card, card + 1))
            set_statement(objection.lesson, Code.RULE_RIDERS)
        return True
    if better == DEAL or rival == card_of(move) or not is_legal(after, better):
        return False
    play_before_reveal(after, better)
    buried = _under_their_homes(after) & ~buried_anyway
    if buried:
        card = _worst_buried(after, buried)
        set_statement_about(objection.why, Code.MISTAKE_BURIES_NEXT, (card, card + 1, rival))
        set_statement(objection.lesson, Code.RULE_CHAINS)
    return buried != 0


@kernel
def _under_their_homes(board: Board) -> CardSet:
    """The face-up cards that have their own homes among their passengers."""
    cards = waiting = board.face_up & board.face_up >> 1 & NOT_KINGS
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        if not board.carried[card] >> card + 1 & 1:
            cards ^= 1 << card
    return cards


@kernel
def _worst_buried(board: Board, buried: CardSet) -> Card:
    """One of these cards, and if possible one that no luck can free."""
    moved, _ = with_luck(board, int64(0), board.exposed, board.hidden >> 1 | KINGS)
    return lowest(buried & ~moved or buried)


@kernel
def _object_to_risk(objection: Objection, view: Board, move: Move, better: Move) -> None:
    """Name a risk that the move takes with the unseen cards, or else just the better move."""
    card, rival, why = card_of(move), card_of(better), objection.why
    at_risk, rule = _homes_at_risk(view, move) & ~_homes_at_risk(view, better), Code.RULE_DEAL
    if _is_left_to_the_deal(view, move) and not _is_left_to_the_deal(view, better):
        set_statement_about(why, Code.MISTAKE_LEAVES_TO_DEAL, (end_of(view, card),))
    elif at_risk:
        set_statement_about(why, Code.MISTAKE_OVER_FACE_DOWN, (lowest(at_risk),))
        rule = Code.RULE_HIDDEN
    elif better == DEAL:
        set_statement(why, Code.MISTAKE_DEAL_FIRST)
    elif rival == card and spot_of(better) >= FLOOR:
        set_statement_about(why, Code.MISTAKE_OTHER_SPACE, (card,))
        append(why.numbers, spot_of(better) - FLOOR + 1)
        rule = Code.RULE_DEAL if spot_of(move) >= FLOOR else Code.RULE_SPACE
    else:
        set_statement_about(why, Code.MISTAKE_OTHER_FIRST, (rival,))
        rule = Code.RULE_HIDDEN if view.hidden >> view.under[rival] & 1 else Code.RULE_CHAINS
    set_statement(objection.lesson, rule)


@kernel
def _is_left_to_the_deal(view: Board, move: Move) -> bool:
    """Whether the move takes a column's end, which a card needs, to where the stock will land."""
    if move == DEAL or not view.has_stock or ACES >> end_of(view, card_of(move)) & 1:
        return False
    source, target = floor_of(view, card_of(move)), floor_of(view, spot_of(move))
    return bool(DEALT_FLOORS >> target & ~(DEALT_FLOORS >> source) & 1)


@kernel
def _homes_at_risk(view: Board, move: Move) -> CardSet:
    """The homes of unseen cards that the move takes to a column where those cards may lie."""
    if move == DEAL or not has_unknown_cards(view):
        return 0
    if not view.carried[floor_of(view, spot_of(move))] & view.hidden:
        return 0
    homes: CardSet = view.carried[card_of(move)] & (view.hidden & NOT_KINGS) << 1
    return homes
