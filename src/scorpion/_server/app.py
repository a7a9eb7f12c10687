"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from .._analysis.solver import solve
from .._site.release import build_site, digest
from . import deals, limits, searches
from .head import head_as_get
from .headers import with_safe_headers
from .page import add_site
from .parameters import EXAMPLE
from .pool import Pool, log
from .problems import explain_refusals, refusing_large_bodies
from .reference import add_reference

_DESCRIPTION = (
    "The server keeps no state. A card is a rank and a suit: `7H`, `_7H` face down, `__` unknown. "
    "A move is `7H-3` or `deal`. A position is a rule set, then seven columns and the stock with "
    "slashes between them. A refusal has one sentence in `detail`."
)


@dataclass
class Health:
    ready: bool


def create_app() -> ASGIApp:
    solve(EXAMPLE)  # A server whose engine cannot run should fail now, not at its first request.

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        log.info("Started.")
        yield {"pool": Pool(), "release": _release()}
        log.info("Stopped.")

    app = FastAPI(
        lifespan=lifespan,
        title="Scorpion Solitaire API",
        description=_DESCRIPTION,
        version=version("scorpion-solitaire"),
        docs_url=None,
        redoc_url=None,
        # A redirect would need to know the sub-path under which a proxy shows us.
        redirect_slashes=False,
        max_body_size=limits.BODY_BYTES,
    )
    app.include_router(deals.router)
    app.include_router(searches.router)
    app.get("/healthz")(healthz)
    add_reference(app)
    add_site(app, build_site())
    explain_refusals(app)
    return with_safe_headers(
        refusing_large_bodies(GZipMiddleware(head_as_get(app), minimum_size=200))
    )


async def healthz() -> Health:
    """200 while the server is up."""
    return Health(ready=True)


def _release() -> str:
    """Changes with whatever can change an answer."""
    package = Path(__file__).parent.parent
    kinds = (".py", ".wasm", ".json")
    return digest(path.read_bytes() for path in sorted(package.rglob("*")) if path.suffix in kinds)
