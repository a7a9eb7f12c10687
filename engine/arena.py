"""The one block of memory that the engine works in, for Python and for the page.

Both find its fields through the manifest, so a new field of a question or an answer needs only its
line here, and a line in each decoder that reads it.
"""

from typing import Annotated, Any

from .board.board import Board
from .board.deals import DealNumber, Shuffler
from .coach.game import Game
from .coach.grading import Choice, Grading
from .coach.review import PARTS, Review, Reviewing
from .dealer.fairness import FairnessTask, Grade
from .player.hint_records import Advice, Hinting
from .player.quick_player import Player
from .solver.records import Search
from .solver.shorten import Line
from .structs import Array, Int32, List, Struct, UInt8

MOST_DEALS = 4096  # in one survey


class Deals(Struct):
    number: DealNumber  # The engine counts this up as it deals.
    count: Int32
    most_wins: Int32  # The survey ends early once it has found this many.
    level: Int32  # A search for a fair deal wants this one, or ANY_LEVEL.


class Question(Struct):
    game: Game  # Only a review and `judge_move` read its moves.
    positions: int  # the budget for a verdict, or for all those of a review
    parts: Annotated[Array[UInt8], len(PARTS)]
    deals: Deals


class Solution(Struct):
    verdict: UInt8
    win: Line


class Survey(Struct):
    verdicts: Annotated[List[UInt8], MOST_DEALS]
    wins: Int32


class Answer(Struct):
    solution: Solution
    grade: Grade
    advice: Advice
    choice: Choice
    review: Review
    survey: Survey


class Arena(Struct):
    question: Question
    answer: Answer
    work: int  # The next call to an exported entry may do this much, counted in positions.
    steps: int  # how many were taken since the question was put
    is_answered: bool
    board: Board
    shuffler: Shuffler
    player: Player
    is_testing: bool  # A search for a fair deal is testing a winnable one.
    fairness: FairnessTask
    hinting: Hinting
    grading: Grading
    reviewing: Reviewing
    search: Search


ARENA: Any = Arena.dtype

# The budgets that the page and Python use, unless a caller gives another.
POSITIONS = {"solve": 2_000_000, "grade": 20_000, "find_deal": 2_000, "review": 5_000_000}
