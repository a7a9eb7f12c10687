"""The nogoods that a search has learned (see backjump.py), indexed to find a match quickly.

A position's *signature* is 16 digits of 4 bits. The low 13 digits are the set of freed cards, and
each of the other three is the low bits of the spot under a stock card. For each value of each
digit, a row of `search.ruled_out` has a bit for every nogood that this value contradicts. So 16
words test a block of 64 nogoods. When the store is full the oldest block is overwritten, which only
costs time.
"""

from ..board.bits import DECK, STOCK, STOCK_SIZE, CardSet, lowest
from ..board.board import Board
from ..jit import int64, kernel
from .freeing import freed_cards
from .records import ANY_LENGTH, BLOCK, DIGITS, VALUES, Frame, Nogood, Search


@kernel
def learn_nogood(search: Search, frame: Frame, cards: CardSet) -> None:
    """Store the nogood that these cards make in the frame's position."""
    board = frame.board
    index = search.learned % (BLOCK * search.limits.blocks)
    block, bit = index // BLOCK, 1 << index % BLOCK
    search.uses.nogoods_forgotten += index != search.learned
    search.learned += 1
    nogood, freed, matters = search.nogoods[index], freed_cards(search, board), cards
    nogood.cards, nogood.placed, nogood.spare = cards, board.placed, frame.spare
    for column in range(STOCK_SIZE):
        card = board.stock[column]
        spot = board.under[card] if (cards & ~freed) >> card & 1 else STOCK
        nogood.landings[column] = spot
        matters |= (15 if spot != STOCK else 0) << 52 + 4 * column
    signature = _signature(search, board)
    for row in range(DIGITS * VALUES):
        shift = row // VALUES * 4
        differs = (row ^ signature >> shift) & matters >> shift & 15
        # A new block starts with every bit set, so that its unused slots match no position.
        others = search.ruled_out[row, block] if bit != 1 else int64(-1)
        search.ruled_out[row, block] = others if differs else others & ~bit


@kernel
def recall_nogood(search: Search, frame: Frame) -> CardSet:
    """The cards of a learned nogood that matches this frame, or 0. The newest are tried first.

    A nogood holds before the deal too, even if a stock card could fill a space. It matches then
    only if each of its stock cards was still in reserve when it was learned. So it matches this
    position with the stock in reserve, and that game wins whenever the real one does (see
    `put_stock_in_reserve`). With moves counted the stock is never in reserve, so a nogood that
    matches has no stock card. The deal is then a move outside it, which can cover cards and fill
    spaces but unblocks nothing.

    For example, say that the 9S lies on the 5S, and the 4S on the TS. If both lay there before the
    deal, no deal can help, and their nogood matches then too. If the deal put the 9S there,
    `landings` says so, and the nogood does not match while the 9S is in the stock.
    """
    if not search.learned:
        return 0
    most, signature = search.limits.blocks, _signature(search, frame.board)
    begun = (search.learned - 1) // BLOCK + 1
    block = (begun - 1) % most
    for _ in range(min(begun, most)):
        matching = int64(-1)
        for digit in range(DIGITS):
            matching &= ~search.ruled_out[digit * VALUES + (signature >> 4 * digit & 15), block]
        while matching:
            nogood = search.nogoods[block * BLOCK + lowest(matching)]
            if _matches(frame, nogood):
                return nogood.cards
            matching &= matching - 1
        block = (block or most) - 1
    return 0


@kernel
def _signature(search: Search, board: Board) -> int:
    signature = freed_cards(search, board) & DECK
    for column in range(STOCK_SIZE):
        signature |= (int64(board.under[board.stock[column]]) & 15) << 52 + 4 * column
    return signature


@kernel
def _matches(frame: Frame, nogood: Nogood) -> bool:
    """Whether a nogood that passed the signature also matches in what the signature leaves out."""
    board = frame.board
    if nogood.spare != ANY_LENGTH and (
        frame.spare > nogood.spare or (board.placed ^ nogood.placed) & nogood.cards
    ):
        return False
    # Other loose cards lie where the search began, but a stock card's spot depends on the deal.
    for column in range(STOCK_SIZE):
        landing = nogood.landings[column]
        if landing != STOCK and landing != board.under[board.stock[column]]:
            return False
    return True
