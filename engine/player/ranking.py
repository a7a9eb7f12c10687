"""Plans with their scores."""

import numpy as np

from ..board.move import MOST_MOVES
from ..jit import Record, kernel, record

RANKING = record(length=np.int64, plans=(np.int64, MOST_MOVES), scores=(np.float64, MOST_MOVES))


@kernel
def add_plan(ranking: Record, plan: int, score: float) -> None:
    ranking.plans[ranking.length], ranking.scores[ranking.length] = plan, score
    ranking.length += 1


@kernel
def offer_plan(ranking: Record, plan: int, score: float) -> None:
    """Add the plan, or raise its score if it is there already."""
    for index in range(ranking.length):
        if ranking.plans[index] == plan:
            ranking.scores[index] = max(ranking.scores[index], score)
            return
    add_plan(ranking, plan, score)


@kernel
def sort_first(ranking: Record, length: int) -> None:
    """Put this many plans in order, best first. Equal ones keep their order."""
    plans, scores = ranking.plans, ranking.scores
    for first_unsorted in range(1, length):
        index = first_unsorted
        while index and scores[index] > scores[index - 1]:
            plans[index], plans[index - 1] = plans[index - 1], plans[index]
            scores[index], scores[index - 1] = scores[index - 1], scores[index]
            index -= 1
