"""Plans with their scores."""

from typing import Annotated

from ..board.move import MOST_MOVES
from ..jit import kernel
from ..structs import Array, Struct
from .plans import Plan


class Ranking(Struct):
    length: int
    plans: Annotated[Array[Plan], MOST_MOVES]
    scores: Annotated[Array[float], MOST_MOVES]


@kernel
def add_plan(ranking: Ranking, plan: Plan, score: float) -> None:
    ranking.plans[ranking.length], ranking.scores[ranking.length] = plan, score
    ranking.length += 1


@kernel
def offer_plan(ranking: Ranking, plan: Plan, score: float) -> None:
    """Add the plan, or raise its score if it is there already."""
    for index in range(ranking.length):
        if ranking.plans[index] == plan:
            ranking.scores[index] = max(ranking.scores[index], score)
            return
    add_plan(ranking, plan, score)


@kernel
def sort_first(ranking: Ranking, length: int) -> None:
    """Sort the first `length` plans, best first. Equal ones keep their order."""
    plans, scores = ranking.plans, ranking.scores
    for first_unsorted in range(1, length):
        index = first_unsorted
        while index and scores[index] > scores[index - 1]:
            plans[index], plans[index - 1] = plans[index - 1], plans[index]
            scores[index], scores[index - 1] = scores[index - 1], scores[index]
            index -= 1
