"""The kernels that Python and the page call.

Write a question into the arena and call `begin`. Then call that question's entry, with the work
that it may do counted in positions, until it returns True. The answer is then in the arena, and is
the same however the work was sliced. To cancel a question, stop calling.

Inside, a task has a `begin_` and a `step_` kernel. A step is short, and returns True once the task
is done. It may end by starting a search, whose verdict is there when the next step comes.
"""

from .board.table import lay_out
from .coach.review import begin_review, step_review
from .jit import Array, Record, entry, int64, kernel
from .player.grading import begin_grading, level_of, step_grading
from .player.hints import begin_hinting, step_hinting
from .player.outlook import begin_judging, step_judging
from .solver.depth_first import advance, is_under_way, prepare, search_briefly, start
from .solver.records import ANY_LENGTH, WON
from .solver.shorten import write_win

_WORK_OF_A_RATING = 4  # The network takes about as long as this many positions.


@entry
def begin(arena: Record) -> None:
    arena.steps, arena.is_answered = 0, False
    prepare(arena.search)
    lay_out(arena.board, arena.question.game.table)


@entry
def solve(arena: Record, work: int) -> bool:
    pause = _work_done(arena) + work
    while _is_step_due(arena, pause):
        arena.is_answered = _step_solving(arena)
    return bool(arena.is_answered)


@entry
def grade(arena: Record, work: int) -> bool:
    """Solve, and if that finds a win, give the level too."""
    pause, grading = _work_done(arena) + work, arena.grading
    while _is_step_due(arena, pause):
        if arena.steps > 2:
            arena.is_answered = step_grading(grading, arena.board, arena.player, arena.search)
            arena.answer.level = level_of(grading)
        elif _step_solving(arena):
            arena.is_answered = arena.answer.solution.verdict != WON
            begin_grading(grading, arena.board, arena.player)
    return bool(arena.is_answered)


@entry
def outlook(arena: Record, work: int) -> bool:
    pause, judging = _work_done(arena) + work, arena.hinting.judging
    found = arena.answer.advice.outlook
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            begin_judging(judging, found)
        arena.is_answered = step_judging(judging, arena.board, arena.player, arena.search, found)
    return bool(arena.is_answered)


@entry
def hint(arena: Record, work: int) -> bool:
    pause, advice = _work_done(arena) + work, arena.answer.advice
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            begin_hinting(arena.hinting, arena.board, arena.player, advice)
        arena.is_answered = step_hinting(arena.hinting, arena.player, arena.search, advice)
    return bool(arena.is_answered)


@entry
def review(arena: Record, work: int) -> bool:
    """Each part can be read as soon as it is marked as ready."""
    pause, question, found = _work_done(arena) + work, arena.question, arena.answer.review
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            begin_review(arena.reviewing, question, found)
        arena.is_answered = step_review(
            arena.reviewing, question, arena.hinting, arena.player, arena.search, found
        )
    return bool(arena.is_answered)


@entry
def solve_decks(arena: Record, decks: Array, verdicts: Array) -> None:
    """Verdicts for decks dealt like the question's table. Most take less time than a call does."""
    table = arena.question.game.table
    for index in range(len(decks)):
        for turn in range(52):
            table.cards[turn % 7 * 7 + turn // 7 if turn < 49 else turn] = decks[index, turn]
        lay_out(arena.board, table)
        verdicts[index] = search_briefly(arena.search, arena.board, arena.question.positions)


@kernel
def _work_done(arena: Record) -> int:
    work: int = arena.steps + arena.search.work + _WORK_OF_A_RATING * arena.player.network.ratings
    return work


@kernel
def _is_step_due(arena: Record, pause: int) -> bool:
    """Carry on the search that the last step started. True if the next step can come now."""
    if arena.is_answered:
        return False
    if is_under_way(arena.search):
        advance(arena.search, pause - _work_done(arena))
    if is_under_way(arena.search) or _work_done(arena) >= pause:
        return False
    arena.steps += 1
    return True


@kernel
def _step_solving(arena: Record) -> bool:
    search, solution = arena.search, arena.answer.solution
    if arena.steps == 1:
        start(search, arena.board, arena.question.positions, int64(ANY_LENGTH))
        return False
    solution.verdict, solution.win.length = search.verdict, 0
    if search.verdict == WON:
        write_win(search, solution.win)
    return True
