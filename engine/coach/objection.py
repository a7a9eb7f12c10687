"""What is wrong with a mistake, told from the visible cards, and the rule that it breaks.

The judge says that a move is a mistake, but not why. So this looks for damage that the move does
and the better move does not, or else for a gain that only the better move brings. Each statement is
true of the view before the move. The rules are named after the puzzles' themes.
"""

from ..board.bits import (
    ACES,
    DEALT_FLOORS,
    DECK,
    FLOOR,
    FLOORS,
    KINGS,
    NOT_KINGS,
    Card,
    CardSet,
    count,
    lowest,
)
from ..board.board import Board, dealt_on, floor_of, play_before_reveal
from ..board.legal import builds, face_up_builds, freed_builds
from ..board.move import DEAL, Move, build_of, card_of, spot_of
from ..board.table import write_move
from ..jit import int64, kernel
from ..player.hint_records import Objection
from ..player.visible_relaxation import has_unknown_cards, with_luck
from ..statements import Code, Statement, set_statement, set_statement_about
from ..structs import Struct, append
from .blocking_proof import cards_that_could_part

# The better move turns a card over, allows a build, or has no such gain.
_FOR_THE_SPACE = Code.MISTAKE_FILLER_TURNS, Code.MISTAKE_FILLER_LETS, Code.MISTAKE_WRONG_FILLER
_TO_MOVE_FIRST = Code.MISTAKE_OTHER_TURNS, Code.MISTAKE_OTHER_LETS, Code.MISTAKE_OTHER_FIRST


class Comparison(Struct):
    """Scratch memory: the view after each of the two moves. Neither deals nor turns a card over."""

    after_mistake: Board
    after_better: Board
    after_both: Board  # the mistake, and then a next move


@kernel
def object_to(
    objection: Objection, view: Board, move: Move, better: Move, both: Comparison
) -> None:
    """`view` must hold no hidden card, as `conceal` makes it."""
    write_move(objection.move, view, move)
    both.after_mistake = view
    both.after_better = view
    if move != DEAL:
        play_before_reveal(both.after_mistake, move)
    if better != DEAL:
        play_before_reveal(both.after_better, better)
    card = card_of(move)
    if move == DEAL:
        set_statement(objection.not_yet, Code.MISTAKE_NOT_DEAL)
        _object_to_dealing(objection, view, better, both)
    elif spot_of(move) >= FLOOR:
        set_statement_about(objection.not_yet, Code.MISTAKE_NOT_COLUMN, (card,))
        append(objection.not_yet.numbers, spot_of(move) - FLOOR + 1)
        _object_to_filling(objection, view, move, better, both)
    else:
        set_statement_about(objection.not_yet, Code.MISTAKE_NOT_CARD, (card,))
        if not _object_to_burying(objection, view, move, better, both):
            _object_to_risk(objection, view, move, better, both)


@kernel
def _object_to_dealing(objection: Objection, view: Board, better: Move, both: Comparison) -> None:
    covered = dealt_on(view)
    # A build that the better move gives up too is no reason against dealing.
    kept = builds(both.after_better) | 1 << card_of(better)
    cut_off = builds(view) & covered >> 1 & kept
    is_space_wanted = spot_of(better) >= FLOOR or not cut_off
    if covered & DEALT_FLOORS and is_space_wanted:
        set_statement(objection.why, Code.MISTAKE_DEAL_FILLS)
        append(objection.why.numbers, lowest(covered & DEALT_FLOORS) - FLOOR + 1)
    elif cut_off:
        card = lowest(cut_off & 1 << card_of(better) or cut_off)
        set_statement_about(objection.why, Code.MISTAKE_DEAL_COVERS, (card + 1, card))
    else:
        _name_gain(objection.why, view, better, both, _TO_MOVE_FIRST)
    set_statement(objection.lesson, Code.RULE_DEAL)


@kernel
def _object_to_filling(
    objection: Objection, view: Board, move: Move, better: Move, both: Comparison
) -> None:
    card, rival = card_of(move), card_of(better)
    is_rival_filling = spot_of(better) >= FLOOR
    is_dealt_into = better == DEAL and DEALT_FLOORS >> spot_of(move) & 1
    if is_dealt_into or view.grounded >> card & 1 or (rival == card and is_rival_filling):
        _object_to_risk(objection, view, move, better, both)  # No space is wasted.
        return
    if better == DEAL:
        set_statement(objection.why, Code.MISTAKE_SPACE_BEFORE_DEAL)
    elif is_rival_filling and both.after_mistake.exposed & FLOORS:
        # With a space left, the better move's gain is still to be had, so it is no reason.
        set_statement_about(objection.why, Code.MISTAKE_OTHER_FILLER, (rival,))
    elif is_rival_filling:
        why = objection.why
        _name_gain(why, view, better, both, _FOR_THE_SPACE)
        riders = view.carried[rival] & ~(1 << rival)
        if why.code == Code.MISTAKE_FILLER_LETS.value and riders >> why.cards.items[2] & 1:
            why.code = Code.MISTAKE_FILLER_LETS__RIDER.value
    else:
        set_statement_about(objection.why, Code.MISTAKE_SPACE_TOO_SOON, (rival, rival + 1))
    set_statement(objection.lesson, Code.RULE_SPACE if view.any_card_fills else Code.RULE_KING)


@kernel
def _object_to_burying(
    objection: Objection, view: Board, move: Move, better: Move, both: Comparison
) -> bool:
    """Name a card that a build puts under its home, now or after the next move. False if none."""
    after, rival = both.after_mistake, card_of(better)
    buried_anyway = _under_their_homes(view) | _under_their_homes(both.after_better)
    buried = _under_their_homes(after) & ~buried_anyway
    if buried:
        worst = _worst_buried(after, buried)
        card = lowest(worst & 1 << rival or worst)
        if card + 1 == card_of(move):
            set_statement_about(objection.why, Code.MISTAKE_BURIES, (card, card + 1))
            set_statement(objection.lesson, Code.RULE_HOME)
        else:
            set_statement_about(objection.why, Code.MISTAKE_RIDER_BURIES, (card, card + 1))
            set_statement(objection.lesson, Code.RULE_RIDERS)
        return True
    # The better move may still be possible afterwards, but do harm then.
    if (face_up_builds(after) & ~(1 << card_of(move))) >> rival & 1:
        return _object_to_next(objection, rival, buried_anyway, both)
    return False


@kernel
def _object_to_next(objection: Objection, mover: Card, excused: CardSet, both: Comparison) -> bool:
    """Name a card that this build buries after the mistake, unless it could get away first."""
    both.after_both = both.after_mistake
    after = both.after_both
    play_before_reveal(after, build_of(mover))
    buried = _under_their_homes(after) & ~excused & ~face_up_builds(both.after_mistake)
    if buried:
        card = lowest(_worst_buried(after, buried))
        if mover == card + 1:
            cards = card, mover, mover + 1
            set_statement_about(objection.why, Code.MISTAKE_BURIES_NEXT__ITSELF, cards)
        else:
            set_statement_about(objection.why, Code.MISTAKE_BURIES_NEXT, (card, card + 1, mover))
        append(objection.why.numbers, floor_of(after, mover) - FLOOR + 1)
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
def _worst_buried(board: Board, buried: CardSet) -> CardSet:
    """Of these cards, those that the fewest moves could free. Any that no luck frees come first."""
    moved, _ = with_luck(board, int64(0), board.exposed, board.hidden >> 1 | KINGS)
    worst: CardSet = 0
    waiting, fewest = buried & ~moved or buried, count(DECK)
    while waiting:
        card = lowest(waiting)
        waiting &= waiting - 1
        ways = count(cards_that_could_part(board, card))
        if ways < fewest:
            worst, fewest = 0, ways
        if ways == fewest:
            worst |= 1 << card
    return worst


@kernel
def _object_to_risk(
    objection: Objection, view: Board, move: Move, better: Move, both: Comparison
) -> None:
    """Name a risk that the move takes with the unseen cards, or else just the better move."""
    card, rival, why = card_of(move), card_of(better), objection.why
    # A kind of risk that the better move takes too is no reason.
    at_risk = int64(0) if _homes_at_risk(view, better) else _homes_at_risk(view, move)
    rule = Code.RULE_DEAL
    left = _left_to_the_deal(view, both.after_mistake) & ~dealt_on(both.after_better)
    if better == DEAL and _could_carry_a_dealt_card(view, move):
        _name_gain_of_dealing(why, view, move)
    elif left:
        home = lowest(left)
        set_statement_about(why, Code.MISTAKE_LEAVES_TO_DEAL, (home,))
        append(why.numbers, floor_of(both.after_mistake, home) - FLOOR + 1)
    elif at_risk:
        set_statement_about(why, Code.MISTAKE_OVER_FACE_DOWN, (lowest(at_risk),))
        append(why.numbers, floor_of(view, spot_of(move)) - FLOOR + 1)
        rule = Code.RULE_HIDDEN
    elif better == DEAL:
        set_statement(why, Code.MISTAKE_DEAL_FIRST)
    elif rival == card and spot_of(better) >= FLOOR:
        set_statement_about(why, Code.MISTAKE_OTHER_SPACE, (card,))
        append(why.numbers, spot_of(better) - FLOOR + 1)
        rule = Code.RULE_DEAL if spot_of(move) >= FLOOR else Code.RULE_SPACE
    else:
        _name_gain(why, view, better, both, _TO_MOVE_FIRST)
        is_hidden = why.code == Code.MISTAKE_OTHER_TURNS.value
        rule = Code.RULE_HIDDEN if is_hidden else Code.RULE_CHAINS
    set_statement(objection.lesson, rule)


@kernel
def _name_gain(
    why: Statement, view: Board, better: Move, both: Comparison, codes: tuple[Code, Code, Code]
) -> None:
    """Name the better move's card, with the card that it turns over or the build that it allows."""
    turns, lets, plain = codes
    rival, after = card_of(better), both.after_better
    freed = freed_builds(view, after, rival) & ~face_up_builds(both.after_mistake)
    if _turns_a_card(after) and not _turns_a_card(both.after_mistake):
        set_statement_about(why, turns, (rival,))
    elif freed:
        set_statement_about(why, lets, (rival, lowest(freed), lowest(freed) + 1))
    else:
        set_statement_about(why, plain, (rival,))


@kernel
def _could_carry_a_dealt_card(view: Board, move: Move) -> bool:
    """Whether the move leaves a column that the deal covers, and is possible after dealing."""
    source, target = floor_of(view, card_of(move)), floor_of(view, spot_of(move))
    return bool(DEALT_FLOORS >> source & 1 and not DEALT_FLOORS >> target & 1)


@kernel
def _name_gain_of_dealing(why: Statement, view: Board, move: Move) -> None:
    card = card_of(move)
    left = int64(view.under[card])
    if (view.face_up & ~ACES) >> left & 1:
        set_statement_about(why, Code.MISTAKE_DEAL_FIRST__FREES, (card, left))
    else:
        set_statement_about(why, Code.MISTAKE_DEAL_FIRST__CARRY, (card,))
        append(why.numbers, floor_of(view, card) - FLOOR + 1)


@kernel
def _turns_a_card(after: Board) -> bool:
    return after.hidden & after.exposed != 0


@kernel
def _left_to_the_deal(view: Board, after: Board) -> CardSet:
    """The cards that a move has newly left where the stock will land, if a hidden card needs them.

    A face-up card can build on its home at once, unless it is held up by more than the deal.
    """
    if not view.has_stock:
        return 0
    left: CardSet = dealt_on(after) & ~dealt_on(view) & view.face_up & ~ACES & view.hidden << 1
    return left & ~(builds(after) << 1)


@kernel
def _homes_at_risk(view: Board, move: Move) -> CardSet:
    """The homes of unseen cards that the move takes to a column where those more likely lie."""
    if move == DEAL or not has_unknown_cards(view):
        return 0
    there = count(view.carried[floor_of(view, spot_of(move))] & view.hidden)
    if there <= count(view.carried[floor_of(view, card_of(move))] & view.hidden):
        return 0
    homes: CardSet = view.carried[card_of(move)] & (view.hidden & NOT_KINGS) << 1
    return homes
