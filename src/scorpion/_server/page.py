"""Serves the site from memory. It is built and compressed once, so a server is one release."""

import gzip
from pathlib import PurePosixPath

from fastapi import FastAPI, Request, Response
from fastapi.exception_handlers import http_exception_handler
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.exceptions import HTTPException

from .._site.release import MISSING_PAGE, PAGE, Site, digest
from .headers import ASK_FIRST, FOR_EVER, NO_FRAMING, POLICY, already_has, etag

# Not the mimetypes module: on Windows it asks the registry, which may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
# Safari 15 does not know 'wasm-unsafe-eval', and runs WebAssembly only under 'unsafe-eval'. The
# engine's worker obeys the policy that comes with its script, so the pages need not allow that.
_WORKER_POLICY = f"default-src 'self'; script-src 'self' 'unsafe-eval'; {NO_FRAMING}"


class File:
    def __init__(self, site: Site, name: str) -> None:
        self._media_type = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self._content = site.files[name]
        self._compressed = gzip.compress(self._content, mtime=0)
        self._digest = digest([self._content])
        self._headers = {
            "Cache-Control": FOR_EVER if name.startswith(site.release) else ASK_FIRST,
            "ETag": etag(self._digest),
            "Vary": "Accept-Encoding",
        }
        if name.endswith(".html"):
            self._headers[POLICY] = f"{site.policy}; {NO_FRAMING}"
        elif name.endswith("/worker.js"):
            self._headers[POLICY] = _WORKER_POLICY

    async def serve(self, request: Request) -> Response:
        if already_has(request, self._digest):
            return Response(status_code=304, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = self._headers | {"Content-Encoding": "gzip"}
            return Response(self._compressed, media_type=self._media_type, headers=headers)
        return Response(self._content, media_type=self._media_type, headers=self._headers)


def add_site(app: FastAPI, site: Site) -> None:
    """As a static host would. Its links are relative, since a proxy may show us at any sub-path."""
    files = {f"/{name}": File(site, name) for name in site.files}
    folders = {path.removesuffix(PAGE): file for path, file in files.items() if path.endswith(PAGE)}
    for path, file in (files | folders).items():
        app.add_route(path, file.serve, include_in_schema=False)

    @app.exception_handler(404)
    async def not_found(request: Request, error: HTTPException) -> Response:
        path, query = request.url.path, request.url.query
        if f"{path}/" in folders:
            return RedirectResponse(f"{PurePosixPath(path).name}/" + (query and f"?{query}"))
        if path.startswith("/api/") or "text/html" not in request.headers.get("Accept", ""):
            return await http_exception_handler(request, error)
        top = "../" * (path.count("/") - 1) or "./"
        page = site.files[MISSING_PAGE].decode().replace('href="/', f'href="{top}')
        return HTMLResponse(page, 404, {POLICY: f"{site.policy}; {NO_FRAMING}"})
