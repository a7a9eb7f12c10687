"""Plays a few plans on in the same imagined worlds, and adds up how each fares."""

import numpy as np

from ..board.board import BOARD
from ..jit import Record, kernel, list_of, record
from ..player.play_outs import enter_world, imagine_a_live_world, play_on
from ..player.quick_player import Player
from ..solver.records import Search

MOST_PLANS = 5
_DRAWS_FOR_A_WORLD = 40

SAMPLE = record(
    visible=BOARD,
    plans=list_of(np.int64, MOST_PLANS),  # NO_MOVE plays on from the view itself
    worlds=np.int64,  # how many that are not lost already to play
    reveals=np.int64,
    drawn=np.int64,
    live=np.int64,
    totals=(np.float64, MOST_PLANS),
    squared_gaps=np.float64,  # between the first plan and the last
)


@kernel
def begin_sample(sample: Record, worlds: int, reveals: int) -> None:
    """The caller sets the view and the plans."""
    sample.worlds, sample.reveals = worlds, reveals
    sample.drawn = sample.live = sample.squared_gaps = 0
    for index in range(MOST_PLANS):
        sample.totals[index] = 0


@kernel
def step_sample(sample: Record, player: Player, search: Search) -> bool:
    sample.drawn += 1
    if imagine_a_live_world(player, search, sample.visible):
        sample.live += 1
        first = last = 0.0
        for index in range(sample.plans.length):
            enter_world(player, sample.plans.items[index])
            last = play_on(player, search, sample.reveals)
            first = first if index else last
            sample.totals[index] += last
        sample.squared_gaps += (first - last) * (first - last)
    return bool(sample.live == sample.worlds or sample.drawn == _DRAWS_FOR_A_WORLD * sample.worlds)


@kernel
def mean_of(sample: Record, index: int) -> float:
    """A plan's chances. The worlds that were lost already count as losses."""
    mean: float = sample.totals[index] / sample.drawn
    return mean
