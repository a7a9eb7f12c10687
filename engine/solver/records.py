"""The memory of a search, and its verdicts."""

from typing import Final

import numpy as np

from ..board.board import BOARD
from ..board.move import MOST_MOVES
from ..jit import Record, record

LOST, WON, UNKNOWN, PAUSED = range(4)
VERDICT_NAMES: Final = ("unwinnable", "winnable", "unknown", "unknown")
ANY_LENGTH = 1 << 30
DEEPEST = 1000
SLOTS = 1 << 22  # 32 MB. Another size could change an answer, so the page and Python use the same.
BLOCK, BLOCKS, DIGITS, VALUES = 64, 4000, 16, 16  # see reasons.py

# These change how long a verdict takes, never which it is. Tests make them tiny, so that short
# searches use every rule.
LIMITS = record(
    slots=np.int64,  # of the table of seen positions: a power of two
    blocks=np.int64,  # of learned reasons
    shortest_try=np.int64,  # positions between restarts
    before_probing=np.int64,  # positions that a step must have cost
)
# How often each rule has cut a search short. Only tests and benchmarks read or reset these.
USES = record(
    jumps=np.int64,
    recalls=np.int64,
    recalls_before_the_deal=np.int64,
    reasons_with_a_space=np.int64,
    reasons_forgotten=np.int64,
    lost_probes=np.int64,
    costly_knots=np.int64,
    restarts=np.int64,
    second_passes=np.int64,
)
REASON = record(cards=np.int64, placed=np.int64, spare=np.int32, landings=(np.uint8, 3))
STEP = record(
    board=BOARD,
    move=np.int64,  # the one being tried
    spare=np.int64,  # see spare_moves.py
    # Before the deal:
    choices=(np.int32, MOST_MOVES),  # moves, each tagged with its merit
    left=np.int64,  # how many choices are still to try
    key=np.int64,
    opened=np.int64,  # positions visited before this step; -1 once it is probed
    builds_due=np.bool_,
    spaces_due=np.bool_,  # moves into spaces are listed only once the builds have failed
    # After it:
    reason=np.int64,
    focus=np.int64,  # the nearest reason among the steps before
    built=np.int64,  # the cards that were tried on their homes
    parked=np.int64,  # and in a space
    changed=np.int64,  # the move is to blame for a reason that has one of these cards
)
SEARCH = record(
    limits=LIMITS,
    uses=USES,
    verdict=np.int64,
    depth=np.int64,  # once won: the length of the line
    visited=np.int64,
    limit=np.int64,  # give up after visiting this many positions
    work=np.int64,  # positions visited by this search and all before it
    top=np.int64,  # the depth at which backjumping began, or -1
    is_probing=np.bool_,
    tries=np.int64,
    next_try=np.int64,
    seed=np.int64,
    noise=np.int64,  # how far to shuffle the order of moves
    slots=np.int64,  # the part of the table in use
    noted=np.int64,
    thorough=np.bool_,  # also try rearranging the columns for the deal
    skipped=np.bool_,  # some such rearranging went untried
    too_deep=np.bool_,
    freed_face_down=np.int64,  # see freeing.py
    learned=np.int64,
    reasons=(REASON, BLOCKS * BLOCK),
    ruled_out=(np.int64, (DIGITS * VALUES, BLOCKS)),
    line=(np.int64, DEEPEST),  # see shorten.py
    trial=(np.int64, DEEPEST),
    steps=(STEP, DEEPEST),
    seen=(np.int64, SLOTS),
)
Step = Record
Search = Record
