"""What routes take: their parameters, the pool, and the release that dates their answers."""

from typing import Annotated

from fastapi import Depends, HTTPException, Query, Request, Response

from .._game.deals import deal
from .._game.rule_sets import RULE_SETS
from . import limits
from .headers import THIS_RELEASE, already_has, etag
from .pool import Pool

EXAMPLE = deal(5)


async def _pool(request: Request) -> Pool:
    pool: Pool = request.state.pool
    return pool


async def _until_next_release(request: Request, response: Response) -> None:
    """An answer that a cache already holds for this release costs no search."""
    headers = {"Cache-Control": THIS_RELEASE, "ETag": etag(request.state.release)}
    if already_has(request, request.state.release):
        raise HTTPException(304, headers=headers)
    response.headers.update(headers)


Searches = Annotated[Pool, Depends(_pool)]
UNTIL_NEXT_RELEASE = Depends(_until_next_release)

# Plain text to FastAPI, so that the game's own readers get to name what is wrong with it.
RuleSet = Annotated[
    str,
    Query(
        description="`scorpion`, `wasp`, `scorpion2` or `wasp2`, then any of `-stuck` and `-stay`.",
        examples=list(RULE_SETS),
    ),
]
FullPosition = Annotated[
    str,
    Query(
        max_length=limits.POSITION_CHARACTERS,
        description="With every card named.",
        examples=[str(EXAMPLE)],
    ),
]
VisiblePosition = Annotated[
    str,
    Query(
        max_length=limits.POSITION_CHARACTERS,
        description="With `__` for each hidden card.",
        examples=[str(EXAMPLE.view())],
    ),
]
