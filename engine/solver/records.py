"""The memory of a search, and its verdicts."""

from typing import Annotated, Final

from ..board.bits import STOCK_SIZE, CardSet
from ..board.board import Board
from ..board.move import MOST_MOVES, Move
from ..structs import Array, Int32, Struct, UInt8

LOST, WON, UNKNOWN, PAUSED = range(4)
VERDICT_NAMES: Final = ("unwinnable", "winnable", "unknown", "unknown")
ANY_LENGTH = 1 << 30  # As a limit on a win's length, or as spare moves, this means no limit.
DEEPEST = 1000  # The stack has this many frames.
SLOTS = 1 << 22  # The transposition table takes 32 MB. Another size could change an answer.
BLOCK, BLOCKS, DIGITS, VALUES = 64, 4000, 16, 16  # nogoods.py explains these.


class Limits(Struct):
    """Sizes that change how long a verdict takes, never which it is.

    Tests make them tiny, so that short searches use every rule.
    """

    slots: int  # the most that the transposition table grows to: a power of two
    blocks: int  # how many blocks of nogoods are kept
    shortest_try: int  # the fewest positions between restarts
    before_probing: int  # the positions that a frame must have cost before it is probed


class Uses(Struct):
    """How often each rule has cut a search short. Only tests and benchmarks read or reset these."""

    jumps: int
    recalls: int
    recalls_before_the_deal: int
    nogoods_with_a_space: int
    nogoods_forgotten: int
    lost_probes: int
    costly_knots: int
    restarts: int
    second_passes: int


class Nogood(Struct):
    cards: CardSet
    placed: CardSet  # as on the board where it was learned
    spare: Int32  # It holds only with at most this many spare moves.
    # For each stock card that is loose and in the nogood, this is its spot. The rest have STOCK.
    landings: Annotated[Array[UInt8], STOCK_SIZE]


class Frame(Struct):
    """One position on the search's stack, and how far its moves have been tried."""

    board: Board
    move: Move  # the move being tried
    spare: int  # the spare moves (see spare_moves.py)
    # These fields are used before the deal.
    choices: Annotated[Array[Int32], MOST_MOVES]  # moves, each tagged with its priority
    untried: int  # how many of the choices are still to try
    key: int  # the frame's key in the transposition table
    expanded_at: int  # `search.visited` when the frame was made, or -1 if no probe is due
    builds_due: bool  # The builds are still to be listed.
    spaces_due: bool  # So are the moves into spaces, which wait until the builds have failed.
    # These fields are used after the deal.
    nogood: CardSet  # the cards to blame for the moves that have failed so far
    focus: CardSet  # the nogood of the nearest earlier frame that has one
    built: CardSet  # the cards that were tried on their homes
    parked: CardSet  # the cards that were tried in a space
    changed: CardSet  # `move` is to blame for any nogood that has one of these cards.


class Search(Struct):
    limits: Limits
    uses: Uses
    verdict: int
    depth: int  # the index of the newest frame; after a win, the length of the line
    visited: int  # the positions that this search has visited
    limit: int  # The search gives up after visiting this many positions.
    work: int  # the positions visited by this search and all before it
    backjump_root: int  # the depth at which backjumping began, or -1
    is_probing: bool
    attempts: int
    next_restart: int  # the value of `visited` at which the next attempt begins
    seed: int
    noise: int  # how far to shuffle the order of moves
    slots: int  # how many slots of the transposition table are in use
    stored: int  # how many keys were put in them
    tries_every_move: bool  # Moves that only rearrange the columns for the deal are tried too.
    has_skipped_moves: bool  # The first pass left out some such move.
    too_deep: bool  # A line was cut off at DEEPEST, so running out of moves proves nothing.
    freed_face_down: CardSet  # freeing.py explains this.
    learned: int  # how many nogoods were learned, forgotten ones included
    nogoods: Annotated[Array[Nogood], BLOCKS * BLOCK]
    ruled_out: Annotated[Array[int], (DIGITS * VALUES, BLOCKS)]  # the index of the nogoods
    line: Annotated[Array[Move], DEEPEST]  # the win that shorten.py works on
    trial: Annotated[Array[Move], DEEPEST]  # that win with a move dropped
    stack: Annotated[Array[Frame], DEEPEST]
    transpositions: Annotated[Array[int], SLOTS]
