"""The routes that search."""

from fastapi import APIRouter, Response

from .. import _answers as answers
from .._notation import read_position
from .._solver import solve
from . import limits
from .headers import NEVER
from .needs import UNTIL_NEXT_RELEASE, FullPosition, Searches
from .problems import documented

router = APIRouter(prefix="/api", responses=documented(422, 503))


@router.get("/solve", dependencies=[UNTIL_NEXT_RELEASE])
async def get_solve(position: FullPosition, pool: Searches, response: Response) -> answers.Solved:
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
    return answers.solved(solution)
