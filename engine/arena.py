"""The one block of memory that the engine works in, for Python and for the page.

Both find its fields through the manifest, so a new field of a question or an answer needs only its
line here, and a line in each decoder that reads it.
"""

import numpy as np

from .board.board import BOARD
from .board.deals import DEAL_NUMBER, SHUFFLER
from .coach.game import GAME
from .coach.review import PARTS, REVIEW, REVIEWING
from .jit import list_of, record
from .player.grading import GRADING
from .player.hints import ADVICE, HINTING
from .player.quick_player import PLAYER
from .solver.records import SEARCH
from .solver.shorten import LINE

MOST_DEALS = 4096  # in one survey
DEALS = record(
    number=DEAL_NUMBER,  # The engine counts this up as it deals.
    count=np.int32,
    most_wins=np.int32,  # The survey ends early once it has found this many.
)
QUESTION = record(
    game=GAME,  # Only a review reads its moves.
    positions=np.int64,  # the budget for a verdict, or for all those of a review
    parts=(np.uint8, len(PARTS)),
    dealt_winnable=np.bool_,  # The player was told so.
    deals=DEALS,
)
SOLUTION = record(verdict=np.uint8, win=LINE)
SURVEY = record(verdicts=list_of(np.uint8, MOST_DEALS), wins=np.int32)
ANSWER = record(solution=SOLUTION, level=np.uint8, advice=ADVICE, review=REVIEW, survey=SURVEY)
ARENA = record(
    question=QUESTION,
    answer=ANSWER,
    work=np.int64,  # The next call to an exported entry may do this much, counted in positions.
    steps=np.int64,  # taken since the question was put
    is_answered=np.bool_,
    board=BOARD,
    shuffler=SHUFFLER,
    player=PLAYER,
    grading=GRADING,
    hinting=HINTING,
    reviewing=REVIEWING,
    search=SEARCH,
)

# The budgets that the page and Python use, unless a caller gives another.
POSITIONS = {"solve": 2_000_000, "grade": 20_000, "review": 5_000_000}
