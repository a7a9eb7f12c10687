"""The one block of memory that the engine works in, here and in the page."""

import numpy as np

from .board.board import BOARD
from .coach.game import GAME
from .coach.review import PARTS, REVIEW, REVIEWING
from .jit import record
from .player.grading import GRADING
from .player.hints import ADVICE, HINTING
from .player.quick_player import PLAYER
from .solver.records import SEARCH
from .solver.shorten import LINE

QUESTION = record(
    game=GAME,  # Only a review reads its moves.
    positions=np.int64,  # the budget for a verdict, or for all those of a review
    parts=(np.uint8, len(PARTS)),
    dealt_winnable=np.bool_,  # The player was told so.
)
SOLUTION = record(verdict=np.uint8, win=LINE)
ANSWER = record(solution=SOLUTION, level=np.uint8, advice=ADVICE, review=REVIEW)
ARENA = record(
    question=QUESTION,
    answer=ANSWER,
    steps=np.int64,  # taken since the question was put
    is_answered=np.bool_,
    board=BOARD,
    player=PLAYER,
    grading=GRADING,
    hinting=HINTING,
    reviewing=REVIEWING,
    search=SEARCH,
)

# The budgets that the page and Python use, unless a caller gives another.
POSITIONS = {"solve": 2_000_000, "grade": 20_000, "review": 5_000_000}
