"""Puts the server together."""

from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from .._errors import ScorpionError
from . import api
from .headers import with_safe_headers
from .page import PAGE_FOLDER, Page


def create_app(page_folder: Path = PAGE_FOLDER) -> ASGIApp:
    app = FastAPI(docs_url=None, redoc_url=None)
    app.include_router(api.router)
    app.add_route("/{name:path}", Page(page_folder).serve, include_in_schema=False)

    @app.exception_handler(ScorpionError)
    async def refuse(_: Request, error: ScorpionError) -> JSONResponse:
        return JSONResponse({"detail": str(error)}, 422)

    return with_safe_headers(app)
