"""The page's files. They are read and compressed once, so a running server is one release."""

import gzip
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from fastapi import HTTPException, Request, Response

from .headers import ASK_FIRST, FOR_EVER, already_has, etag

PACKAGE = Path(__file__).parent.parent
PAGE_FOLDER = PACKAGE / "web"
_WORKER = "service-worker.js"
# Not the mimetypes module: on Windows it asks the registry, which may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class _File:
    def __init__(self, name: str, content: bytes) -> None:
        self.media_type = _MEDIA_TYPES[PurePosixPath(name).suffix]
        self.content = content
        self.compressed = gzip.compress(content, mtime=0)
        self.digest = _digest([content])

    def response(self, request: Request, cache: str) -> Response:
        headers = {"Cache-Control": cache, "ETag": etag(self.digest), "Vary": "Accept-Encoding"}
        if already_has(request, self.digest):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(self.compressed, media_type=self.media_type, headers=headers)
        return Response(self.content, media_type=self.media_type, headers=headers)


class Page:
    def __init__(self, folder: Path) -> None:
        contents = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*")
            if path.suffix in _MEDIA_TYPES and not path.name.startswith(".")
        }
        self.names = sorted(contents)
        code = [path.read_bytes() for path in sorted(PACKAGE.rglob("*.py"))]
        self.release = _digest([*code, *(name.encode() + contents[name] for name in self.names)])
        self._files = {name: _File(name, contents[name]) for name in self.names if name != _WORKER}
        if _WORKER in contents:
            self._files[_WORKER] = _File(_WORKER, self._stamped(contents[_WORKER]))

    def _stamped(self, worker: bytes) -> bytes:
        """A browser takes up a new release when the text of the service worker changes."""
        digests = json.dumps({name: file.digest for name, file in self._files.items()})
        text = worker.decode().replace("__RELEASE__", self.release)
        return text.replace('{ __FILES__: "" }', digests).encode()

    async def serve(self, request: Request) -> Response:
        """Answer with a file. `?release=` asks for that release's copy or none at all."""
        release = request.query_params.get("release")
        if release not in (None, self.release):
            raise HTTPException(404, "This server has another release.")
        file = self._files[request.scope["path"].removeprefix("/") or "index.html"]
        return file.response(request, FOR_EVER if release else ASK_FIRST)


def _digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]
