"""The reasons that a search has learned (see backjump.py), and a quick way to find one that fits.

A position's *outline* is 16 digits of 4 bits: which cards are freed, and roughly where each stock
card lies. For each value of each digit, one row of bits marks the reasons that it rules out. So 16
words test 64 reasons. When the store is full the oldest 64 are forgotten, which only costs time.
"""

from ..board.bits import DECK, STOCK, lowest
from ..board.board import Board
from ..jit import Record, int64, kernel
from .freeing import freed_cards
from .records import ANY_LENGTH, BLOCK, DIGITS, VALUES, Search, Step


@kernel
def learn(search: Search, step: Step, cards: int) -> None:
    board = step.board
    index = search.learned % (BLOCK * search.limits.blocks)
    block, bit = index // BLOCK, 1 << index % BLOCK
    search.uses.reasons_forgotten += index != search.learned
    search.learned += 1
    reason, freed, matters = search.reasons[index], freed_cards(search, board), cards
    reason.cards, reason.placed, reason.spare = cards, board.placed, step.spare
    for column in range(3):
        card = board.stock[column]
        spot = board.under[card] if (cards & ~freed) >> card & 1 else STOCK
        reason.landings[column] = spot
        matters |= (15 if spot != STOCK else 0) << 52 + 4 * column
    outline = _outline(search, board)
    for row in range(DIGITS * VALUES):
        shift = row // VALUES * 4
        differs = (row ^ outline >> shift) & matters >> shift & 15
        # The places that a block has not filled yet are ruled out for every position.
        others = search.ruled_out[row, block] if bit != 1 else int64(-1)
        search.ruled_out[row, block] = others if differs else others & ~bit


@kernel
def recall(search: Search, step: Step) -> int:
    """The cards of a learned reason that this step is lost, or 0. The newest are tried first.

    A reason holds before the deal too, even if a stock card could fill a space. It fits then only
    if each of its stock cards was still to hand when it was learned. So it fits this position with
    the stock to hand, and that game wins whenever the real one does (see `put_stock_to_hand`).
    With moves counted the stock is never to hand, so a reason that fits has no stock card. The
    deal is then a move outside it, which can cover cards and fill spaces but unblocks nothing.
    """
    if not search.learned:
        return 0
    most, outline = search.limits.blocks, _outline(search, step.board)
    begun = (search.learned - 1) // BLOCK + 1
    block = (begun - 1) % most
    for _ in range(min(begun, most)):
        fitting = int64(-1)
        for digit in range(DIGITS):
            fitting &= ~search.ruled_out[digit * VALUES + (outline >> 4 * digit & 15), block]
        while fitting:
            reason = search.reasons[block * BLOCK + lowest(fitting)]
            if _fits(step, reason):
                cards: int = reason.cards
                return cards
            fitting &= fitting - 1
        block = (block or most) - 1
    return 0


@kernel
def _outline(search: Search, board: Board) -> int:
    outline = freed_cards(search, board) & DECK
    for column in range(3):
        outline |= (int64(board.under[board.stock[column]]) & 15) << 52 + 4 * column
    return outline


@kernel
def _fits(step: Step, reason: Record) -> bool:
    """Check what the outline leaves out."""
    board = step.board
    if reason.spare != ANY_LENGTH and (
        step.spare > reason.spare or (board.placed ^ reason.placed) & reason.cards
    ):
        return False
    # Other loose cards lie where the search began, but a stock card's spot depends on the deal.
    for column in range(3):
        landing = reason.landings[column]
        if landing != STOCK and landing != board.under[board.stock[column]]:
            return False
    return True
