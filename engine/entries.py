"""The kernels that Python and the page call.

Write a question into the arena and call `begin`. Then call that question's entry, with the work
that it may do counted in positions, until it returns True. The answer is then in the arena, and is
the same however the work was sliced. To cancel a question, stop calling.

The build exports every entry in this file, as a function with no arguments and no result: it takes
its work from `arena.work`, and the caller reads `arena.is_answered`.

Inside, a task has a `begin_` and a `step_` kernel. A step is short, and returns True once the task
is done. It may end by starting a search, whose verdict is there when the next step comes.
"""

from .arena import Arena
from .board.deals import deal_cards, next_deal_number
from .board.table import lay_out, read_move
from .coach.grading import begin_grading, step_grading
from .coach.review import begin_review, step_review
from .coach.tempting import add_instead_of
from .dealer.fairness import begin_fairness, step_fairness
from .dealer.levels import ANY_LEVEL
from .jit import entry, int64, kernel
from .player.hints import begin_hinting, step_hinting
from .player.outlook import begin_outlook, step_outlook
from .player.plan_scoring import clear_goal_cache
from .solver.depth_first import advance, is_under_way, prepare, search_briefly, start
from .solver.records import ANY_LENGTH, WON
from .solver.shorten import write_win

_WORK_OF_A_RATING = 4  # The network takes about as long as this many positions.


@entry
def begin(arena: Arena) -> None:
    arena.steps, arena.is_answered, arena.is_testing = 0, False, False
    clear_goal_cache(arena.hinting.scoring)
    prepare(arena.search)
    lay_out(arena.board, arena.question.game.table)


@entry
def solve(arena: Arena, work: int) -> bool:
    pause = _work_done(arena) + work
    while _is_step_due(arena, pause):
        arena.is_answered = _step_solving(arena)
    return arena.is_answered


@entry
def grade(arena: Arena, work: int) -> bool:
    """Solve, and if that finds a win, test whether the position is fair."""
    pause = _work_done(arena) + work
    while _is_step_due(arena, pause):
        if arena.steps > 2:
            arena.is_answered = _step_testing(arena)
        elif _step_solving(arena):
            arena.is_answered = arena.answer.solution.verdict != WON
            begin_fairness(arena.fairness, int64(ANY_LEVEL), arena.answer.grade)
    return arena.is_answered


@entry
def find_deal(arena: Arena, work: int) -> bool:
    """Count the question's deal number up to the next fair deal, and give its grade and a win."""
    pause, question, found = _work_done(arena) + work, arena.question, arena.answer
    while _is_step_due(arena, pause):
        if not arena.is_testing:
            next_deal_number(question.deals.number)
            deal_cards(question.game.table, arena.shuffler, question.deals.number)
            lay_out(arena.board, question.game.table)
            arena.is_testing = search_briefly(arena.search, arena.board, question.positions) == WON
            begin_fairness(arena.fairness, int64(question.deals.level), found.grade)
        elif _step_testing(arena):
            arena.is_testing, arena.is_answered = False, found.grade.is_fair
            if arena.is_answered:
                search_briefly(arena.search, arena.board, question.positions)
                _write_solution(arena)
    return arena.is_answered


@entry
def outlook(arena: Arena, work: int) -> bool:
    pause, task = _work_done(arena) + work, arena.hinting.outlook_task
    found = arena.answer.advice.outlook
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            begin_outlook(task, found)
        arena.is_answered = step_outlook(task, arena.board, arena.player, arena.search, found)
    return arena.is_answered


@entry
def hint(arena: Arena, work: int) -> bool:
    pause, advice = _work_done(arena) + work, arena.answer.advice
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            begin_hinting(arena.hinting, arena.board, arena.player, advice)
        arena.is_answered = step_hinting(arena.hinting, arena.player, arena.search, advice)
        if arena.is_answered:
            temptation = arena.grading.temptation
            add_instead_of(temptation, arena.hinting, arena.player, arena.search, advice)
    return arena.is_answered


@entry
def judge_move(arena: Arena, work: int) -> bool:
    """Grade the question's one move."""
    pause, task, choice = _work_done(arena) + work, arena.grading, arena.answer.choice
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            move = read_move(arena.board, arena.question.game.moves.items[0])
            begin_grading(task, arena.board, move, choice)
        arena.is_answered = step_grading(task, arena.hinting, arena.player, arena.search, choice)
    return arena.is_answered


@entry
def review(arena: Arena, work: int) -> bool:
    """Each part can be read as soon as it is marked as ready."""
    pause, question, found = _work_done(arena) + work, arena.question, arena.answer.review
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            begin_review(arena.reviewing, question, found)
        arena.is_answered = step_review(
            arena.reviewing, question, arena.hinting, arena.player, arena.search, found
        )
    return arena.is_answered


@entry
def survey(arena: Arena, work: int) -> bool:
    """Give a verdict for each of a run of deal numbers, dealt like the question's table."""
    pause, question, found = _work_done(arena) + work, arena.question, arena.answer.survey
    deals, table = question.deals, question.game.table
    while _is_step_due(arena, pause):
        if arena.steps == 1:
            found.verdicts.length = found.wins = 0
        else:
            found.verdicts.items[found.verdicts.length] = arena.search.verdict
            found.verdicts.length += 1
            found.wins += arena.search.verdict == WON
        arena.is_answered = found.verdicts.length >= deals.count or found.wins >= deals.most_wins
        if not arena.is_answered:
            deal_cards(table, arena.shuffler, deals.number)
            next_deal_number(deals.number)
            lay_out(arena.board, table)
            start(arena.search, arena.board, question.positions, int64(ANY_LENGTH))
    return arena.is_answered


@kernel
def _work_done(arena: Arena) -> int:
    work: int = arena.steps + arena.search.work + _WORK_OF_A_RATING * arena.player.network.ratings
    return work


@kernel
def _is_step_due(arena: Arena, pause: int) -> bool:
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
def _step_solving(arena: Arena) -> bool:
    if arena.steps == 1:
        start(arena.search, arena.board, arena.question.positions, int64(ANY_LENGTH))
        return False
    _write_solution(arena)
    return True


@kernel
def _write_solution(arena: Arena) -> None:
    search, solution = arena.search, arena.answer.solution
    solution.verdict, solution.win.length = search.verdict, 0
    if search.verdict == WON:
        write_win(search, solution.win)


@kernel
def _step_testing(arena: Arena) -> bool:
    return step_fairness(
        arena.fairness, arena.board, arena.hinting, arena.player, arena.search, arena.answer.grade
    )
