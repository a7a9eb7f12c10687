"""The second sentence of a cause: the proof that nothing can repair the damage.

Each sentence rests on what reachability.py has shown can never happen. Their codes start with
`WALL_`.
"""

from ..board.bits import KINGS, NOT_KINGS, Card, CardSet, count, lowest
from ..board.board import Board, cover_of, floor_of
from ..jit import int64, kernel
from ..statements import Code, Statement, set_statement, set_statement_about
from .reachability import Reachability

NO_SUCH_CARD = -1


@kernel
def blocker_of(board: Board, reachability: Reachability, card: Card) -> Card:
    """The card that lies on this one's home for good, or NO_SUCH_CARD."""
    home = card + 1
    if not NOT_KINGS >> card & 1 or board.carried[home] == 1 << home:
        return NO_SUCH_CARD
    cover = cover_of(board, home)
    return cover if reachability.stuck >> cover & 1 else NO_SUCH_CARD


@kernel
def out_of_reach(board: Board, reachability: Reachability) -> CardSet:
    """The face-down cards that are never turned over."""
    covered, stuck = 0, reachability.stuck
    while stuck:
        covered |= 1 << int64(board.under[lowest(stuck)])
        stuck &= stuck - 1
    cards: CardSet = covered & board.hidden
    return cards


@kernel
def explain_stuck_card(
    proof: Statement, board: Board, reachability: Reachability, card: Card
) -> None:
    """Say why a card that is stuck can never move."""
    blocker = blocker_of(board, reachability, card)
    if KINGS >> card & 1:
        set_statement_about(proof, Code.WALL_KING, (card,))
    elif blocker == NO_SUCH_CARD:
        set_statement_about(proof, Code.WALL_STAYS, (card,))
    elif blocker == card:
        set_statement_about(proof, Code.KNOT_ON_OWN_HOME, (card, card + 1))
    else:
        set_statement_about(proof, Code.WALL_NEEDS, (card, card + 1))


@kernel
def cards_that_could_part(board: Board, card: Card) -> CardSet:
    """The passengers whose own builds would part this card from the home that it carries."""
    home = card + 1
    between = (board.carried[card] & ~board.carried[home] | 1 << home) & ~(1 << card)
    astray: CardSet = between & ~board.placed
    return astray


@kernel
def explain_carried_home(
    proof: Statement, board: Board, reachability: Reachability, card: Card
) -> None:
    """Say why a card can never be parted from the home that it carries, if that is proven."""
    home = card + 1
    astray = cards_that_could_part(board, card)
    if astray & ~reachability.stuck or (board.any_card_fills and not reachability.has_no_space):
        return
    if board.any_card_fills:
        set_statement(proof, Code.WALL_PARTED_BY_A_SPACE)
        return
    set_statement(proof, Code.WALL_NEVER_PARTED)
    if count(astray) == 1:
        rider = lowest(astray)
        blocker = blocker_of(board, reachability, rider)
        if KINGS >> rider & 1:
            code = Code.WALL_KING if rider == home else Code.WALL_PARTED_BY_A_KING
            set_statement_about(proof, code, (rider,))
        # A rider whose own home shares the column would only send the words round in a circle.
        elif blocker != NO_SUCH_CARD and floor_of(board, rider + 1) != floor_of(board, rider):
            code = Code.WALL_NEEDS__BLOCKER if rider == home else Code.WALL_PARTED_BY
            set_statement_about(proof, code, (rider, rider + 1, blocker))


@kernel
def explain_no_space(
    proof: Statement, board: Board, reachability: Reachability, filler: Card
) -> None:
    """Say that no column is ever empty again, and if possible why `filler` cannot leave its own."""
    if reachability.stuck >> filler & 1 and blocker_of(board, reachability, filler) != NO_SUCH_CARD:
        set_statement_about(proof, Code.WALL_KEEPS_SPACE, (filler, filler + 1))
    else:
        set_statement(proof, Code.WALL_NO_SPACE)


@kernel
def explain_card_never_home(proof: Statement, reachability: Reachability, card: Card) -> None:
    """Say that the card never gets home, or else only that every way loses."""
    if not reachability.never_home >> card & 1:
        set_statement(proof, Code.WALL_NO_OTHER_WAY)
    elif KINGS >> card & 1:
        set_statement_about(proof, Code.WALL_KING_LEFT, (card,))
    else:
        set_statement_about(proof, Code.WALL_NEVER_HOME, (card, card + 1))
