"""The routes that search."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from .._analysis.hints import hint, outlook
from .._analysis.review import review
from .._analysis.solver import solve
from .._game.moves import read_move
from .._game.notation import read_position, read_view
from .._game.terms import USUAL_PARTS, Part
from . import answers, limits
from .headers import NEVER
from .parameters import EXAMPLE, UNTIL_NEXT_RELEASE, FullPosition, Searches, VisiblePosition
from .problems import documented

router = APIRouter(prefix="/api", responses=documented(422, 503))


class PlayedGame(BaseModel):
    position: str = Field(
        max_length=limits.POSITION_CHARACTERS,
        description="The first position, with every card named.",
        examples=[str(EXAMPLE)],
    )
    moves: list[str] = Field(max_length=limits.REVIEW_MOVES, examples=[["deal"]])
    parts: list[Part] = Field(
        list(USUAL_PARTS),
        description="What to work out besides the verdicts. By default, all but `choices`.",
    )


@router.get("/solve", dependencies=[UNTIL_NEXT_RELEASE])
async def get_solve(position: FullPosition, pool: Searches, response: Response) -> answers.Solution:
    """Whether a position can be won, and if so by which moves."""
    start = read_position(position)
    solution = await pool.quick.run(lambda: solve(start, positions=limits.QUICK_SOLVE_POSITIONS))
    if solution.verdict == "unknown":
        solution = await pool.long.run(
            lambda: solve(start, seconds=limits.SOLVE_SECONDS, positions=limits.SOLVE_POSITIONS)
        )
    if solution.verdict == "unknown":
        # A quieter server may get further.
        response.headers["Cache-Control"] = NEVER
    return answers.Solution.model_validate(solution)


@router.get("/hint", dependencies=[UNTIL_NEXT_RELEASE])
async def get_hint(position: VisiblePosition, pool: Searches) -> answers.Advice:
    """Moves to consider, best first. A position that names a hidden card is refused."""
    view = read_view(position)
    return answers.Advice.model_validate(await pool.quick.run(lambda: hint(view)))


@router.get("/outlook", dependencies=[UNTIL_NEXT_RELEASE])
async def get_outlook(position: VisiblePosition, pool: Searches) -> answers.Outlook:
    """Whether the visible cards alone prove that no win is left."""
    view = read_view(position)
    return answers.Outlook.model_validate(await pool.quick.run(lambda: outlook(view)))


@router.post("/review", responses=documented(400, 413))
async def post_review(game: PlayedGame, pool: Searches) -> answers.Review:
    """Where a game was lost, and why. `verdicts` and `chances` have an entry for the start and one
    after each move; `losing_move` counts from 0.
    """
    start, moves = read_position(game.position), [read_move(move) for move in game.moves]
    found = await pool.long.run(lambda: review(start, moves, game.parts))
    return answers.Review.model_validate(found)
