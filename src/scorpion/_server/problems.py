"""Every refusal is JSON with one sentence that is fit to show."""

from dataclasses import dataclass
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from .._game.errors import ScorpionError, quoted
from .limits import BODY_BYTES

_TOO_LARGE = f"The body is larger than {BODY_BYTES:,} bytes."


@dataclass
class Problem:
    detail: str


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """These refusals, for the OpenAPI document."""
    meanings = {
        400: "The body cannot be read.",
        413: _TOO_LARGE,
        422: "Bad input, which `detail` names.",
        503: "The server is busy. Ask again after `Retry-After` seconds.",
    }
    return {status: {"model": Problem, "description": meanings[status]} for status in statuses}


def explain_refusals(app: FastAPI) -> None:
    @app.exception_handler(ScorpionError)
    async def bad_input(_: Request, error: ScorpionError) -> JSONResponse:
        return _problem(422, str(error))

    @app.exception_handler(413)
    async def too_large(_: Request, __: Exception) -> JSONResponse:
        return _problem(413, _TOO_LARGE)

    @app.exception_handler(RequestValidationError)
    async def bad_request(_: Request, error: RequestValidationError) -> JSONResponse:
        return _problem(422, _sentence(error.errors()[0]))


def refusing_large_bodies(app: ASGIApp) -> ASGIApp:
    """FastAPI enforces the limit, but in plain text when the length is declared."""

    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        declared = Headers(scope=scope).get("Content-Length", 0) if scope["type"] == "http" else 0
        too_large = int(declared) > BODY_BYTES
        answer = _problem(413, _TOO_LARGE) if too_large else app
        await answer(scope, receive, send)

    return wrapped


def _sentence(fault: dict[str, Any]) -> str:
    name = ".".join(map(str, fault["loc"][1:]))
    if fault["type"] == "json_invalid" or not name:
        return "The body must be a JSON object, sent with Content-Type: application/json."
    if fault["type"] == "missing":
        return f"{quoted(name)} is required."
    if fault["type"] in ("too_long", "string_too_long"):
        unit = "items" if fault["type"] == "too_long" else "characters"
        return f"{quoted(name)} is too long: the limit is {fault['ctx']['max_length']:,} {unit}."
    return f"{quoted(name)} cannot be {quoted(str(fault['input']))}: {fault['msg']}."


def _problem(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail}, status)
