"""The review of a game, part by part. Each part builds on the verdicts, which are found once."""

import numpy as np

from ..jit import Record, kernel, record
from ..player.quick_player import Player
from ..solver.records import Search
from .blame import BLAMING, FINDING, begin_blame, step_blame
from .cause import CAUSE, LOSS, begin_cause, step_cause
from .chances import CHANCES, CHARTING, begin_chart, step_chart
from .hardest import HARDEST, RATING, begin_hardest, step_hardest
from .par import PAR, SHORTENING, begin_par, step_par
from .turning_point import BISECTION, VERDICTS, begin_bisection, step_bisection

# In the order in which they are worked out.
PARTS = ("verdicts", "cause", "finding", "chances", "hardest", "par")
_VERDICTS, _CAUSE, _FINDING, _CHANCES, _HARDEST, _PAR = range(len(PARTS))

REVIEW = record(
    ready=(np.uint8, len(PARTS)),
    verdicts=VERDICTS,
    cause=CAUSE,
    finding=FINDING,
    chances=CHANCES,
    hardest=HARDEST,
    par=PAR,
)
REVIEWING = record(
    part=np.int64,
    bisection=BISECTION,
    loss=LOSS,
    blaming=BLAMING,
    charting=CHARTING,
    rating=RATING,
    shortening=SHORTENING,
)


@kernel
def begin_review(reviewing: Record, question: Record, review: Record) -> None:
    reviewing.part = _VERDICTS
    for part in range(len(PARTS)):
        review.ready[part] = False
    begin_bisection(reviewing.bisection, question.game, question.positions, review.verdicts)


@kernel
def step_review(
    reviewing: Record,
    question: Record,
    hinting: Record,
    player: Player,
    search: Search,
    review: Record,
) -> bool:
    game, verdicts, last_won = question.game, review.verdicts, review.verdicts.last_won
    if reviewing.part == _VERDICTS:
        is_ready = step_bisection(reviewing.bisection, game, search, verdicts)
    elif reviewing.part == _CAUSE:
        is_ready = step_cause(reviewing.loss, search, review.cause)
    elif reviewing.part == _FINDING:
        is_ready = step_blame(reviewing.blaming, hinting, player, search, review.finding)
    elif reviewing.part == _CHANCES:
        is_ready = step_chart(reviewing.charting, game, last_won, player, search, review.chances)
    elif reviewing.part == _HARDEST:
        is_ready = step_hardest(reviewing.rating, game, last_won, search, review.hardest)
    else:
        is_ready = step_par(reviewing.shortening, search, review.par)
    if not is_ready:
        return False
    review.ready[reviewing.part] = True
    reviewing.part += 1
    while reviewing.part < len(PARTS) and not question.parts[reviewing.part]:
        reviewing.part += 1
    if reviewing.part == _CAUSE:
        begin_cause(reviewing.loss, game, verdicts, search, review.cause)
    elif reviewing.part == _FINDING:
        begin_blame(reviewing.blaming, game, verdicts, hinting, player, review.finding)
    elif reviewing.part == _CHANCES:
        begin_chart(reviewing.charting, game, question.dealt_winnable, review.chances)
    elif reviewing.part == _HARDEST:
        begin_hardest(reviewing.rating, game, review.hardest)
    elif reviewing.part == _PAR and verdicts.last_won >= 0:
        begin_par(reviewing.shortening, game, verdicts, review.par)
    else:
        return True
    return False
