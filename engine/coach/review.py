"""The review of a game, part by part. Each part builds on the verdicts, which are found once."""

from typing import Annotated, Protocol

from ..jit import kernel
from ..player.hint_records import Hinting
from ..player.quick_player import Player
from ..solver.records import Search
from ..structs import Array, Struct, UInt8
from .blame import MISTAKE_KIND, BlameTask, Finding, begin_blame, step_blame
from .cause import Cause, begin_cause, retell_cause, step_cause
from .chances import Chances, ChancesTask, begin_chances, step_chances
from .choices import Choices, ChoicesTask, begin_choices, step_choices
from .game import Game
from .loss import Loss
from .par import Par, ParTask, begin_par, step_par
from .turning_point import Bisection, Verdicts, begin_bisection, step_bisection

# The parts are worked out in this order.
PARTS = ("verdicts", "cause", "finding", "choices", "chances", "par")
_VERDICTS, _CAUSE, _FINDING, _CHOICES, _CHANCES, _PAR = range(len(PARTS))


class _Question(Protocol):
    """What a review reads of the arena's question."""

    game: Game
    positions: int
    parts: Array[int]


class Review(Struct):
    ready: Annotated[Array[UInt8], len(PARTS)]
    verdicts: Verdicts
    cause: Cause
    finding: Finding
    choices: Choices
    chances: Chances
    par: Par


class Reviewing(Struct):
    part: int  # the part being worked on
    bisection: Bisection
    loss: Loss
    blame_task: BlameTask
    chances_task: ChancesTask
    choices_task: ChoicesTask
    par_task: ParTask


@kernel
def begin_review(reviewing: Reviewing, question: _Question, review: Review) -> None:
    reviewing.part = _VERDICTS
    question.parts[_CAUSE] |= question.parts[_FINDING]  # Bad luck is told with the cause's cards.
    for part in range(len(PARTS)):
        review.ready[part] = False
    begin_bisection(reviewing.bisection, question.game, question.positions, review.verdicts)


@kernel
def step_review(
    reviewing: Reviewing,
    question: _Question,
    hinting: Hinting,
    player: Player,
    search: Search,
    review: Review,
) -> bool:
    game, verdicts, last_won = question.game, review.verdicts, review.verdicts.last_won
    if reviewing.part == _VERDICTS:
        is_ready = step_bisection(reviewing.bisection, game, search, verdicts)
    elif reviewing.part == _CAUSE:
        is_ready = step_cause(reviewing.loss, search, review.cause)
    elif reviewing.part == _FINDING:
        task, loss = reviewing.blame_task, reviewing.loss
        is_ready = step_blame(task, loss, hinting, player, search, review.finding)
    elif reviewing.part == _CHANCES:
        is_ready = step_chances(
            reviewing.chances_task, game, last_won, player, search, review.chances
        )
    elif reviewing.part == _CHOICES:
        is_ready = step_choices(
            reviewing.choices_task, game, hinting, player, search, review.choices
        )
    else:
        is_ready = step_par(reviewing.par_task, search, review.par)
    if not is_ready:
        return False
    if reviewing.part == _FINDING and review.finding.kind == MISTAKE_KIND:
        # The finding names a better move, and a reason, and the cause must tell the same story.
        retell_cause(
            reviewing.loss, review.finding.win, review.finding.reason.items[0], review.cause
        )
    review.ready[reviewing.part] = True
    if reviewing.part in (_CAUSE, _FINDING):
        review.ready[_CAUSE] = reviewing.part == _FINDING or not question.parts[_FINDING]
    reviewing.part += 1
    while reviewing.part < len(PARTS) and not question.parts[reviewing.part]:
        reviewing.part += 1
    if reviewing.part == _CAUSE:
        begin_cause(reviewing.loss, game, verdicts, search, review.cause)
    elif reviewing.part == _FINDING:
        begin_blame(reviewing.blame_task, game, verdicts, player, review.finding)
    elif reviewing.part == _CHANCES:
        begin_chances(reviewing.chances_task, game, review.chances)
    elif reviewing.part == _CHOICES:
        begin_choices(reviewing.choices_task, game, review.choices)
    elif reviewing.part == _PAR and verdicts.last_won >= 0:
        begin_par(reviewing.par_task, game, verdicts, review.par)
    else:
        return True
    return False
