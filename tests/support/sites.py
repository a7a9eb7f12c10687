"""The static site on a plain file server, under a sub-path."""

import json
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scorpion._site.folder import write_files
from scorpion._site.release import ENGINE, SOURCES, build_site, daily_tables

SUB_PATH = "games/scorpion/"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class _Handler(SimpleHTTPRequestHandler):
    """It ignores query strings, and knows only the media types that no browser can do without."""

    def guess_type(self, path):
        return _MEDIA_TYPES.get(Path(path).suffix, "text/plain")

    def log_message(self, *_):
        pass


class FileServer(ThreadingHTTPServer):
    """Serves `folder` at `url`, until `stop` or the end of the block."""

    request_queue_size = 128

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.folder = Path(root) / SUB_PATH
        self.url = f"http://127.0.0.1:{self.server_port}/{SUB_PATH}"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, *_):
        """A browser that leaves in the middle of an answer is no fault."""

    def stop(self):
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()


@contextmanager
def site_with_sources(root):
    """The site, and beside it the unjoined modules, for tests that `import("./game/rules.js")`.

    Those are copies of their own: they share storage with the page, but no variables.
    """
    with FileServer(root) as server:
        not_modules = shutil.ignore_patterns(
            "*.css", "*.html", "*.svg", "*.png", "service-*", "*.webmanifest"
        )
        shutil.copytree(SOURCES, server.folder, ignore=not_modules)
        shutil.copy(ENGINE, server.folder / "engine")
        site = build_site()
        blank = '<!doctype html><html lang="en"><link rel="icon" href="data:,">'
        for name in ("en.js", "en.later.js"):
            blank += f'<script type="module" src="{site.release}/locales/{name}"></script>'
        write_files(site.files | daily_tables() | {"blank.html": blank.encode()}, server.folder)
        yield server


@pytest.fixture(scope="session")
def site_url(tmp_path_factory):
    with site_with_sources(tmp_path_factory.mktemp("site")) as server:
        yield server.url


@pytest.fixture
def own_site(tmp_path):
    """Exactly what `scorpion site` writes, on a server that the test may change or stop."""
    with FileServer(tmp_path / "host") as server:
        write_files(build_site().files, server.folder)
        yield server


def sources_with_dutch(folder, *changes):
    """The sources with one more language, which has a few words of its own and no code.

    `changes` are pairs of old and new text for its pages.
    """
    sources = shutil.copytree(SOURCES, folder / "web")
    sentences = json.loads((SOURCES / "locales/en.json").read_bytes())
    sentences |= {"language.locale": "nl", "menu.guide": "Spelregels"}
    sentences["card.rank.J"] |= {"letter": "B", "name": "Boer", "oblique": "Boeren"}
    (sources / "locales/nl.json").write_text(json.dumps(sentences))
    text = (SOURCES / "locales/en.pages.toml").read_text("utf-8")
    own = [('"English"', '"Nederlands"'), ('"How to play"', '"Spelregels"')]
    own += [('decimal_mark = "."', 'decimal_mark = ","'), ('ds_mark = ","', 'ds_mark = "."')]
    for old, new in [*own, *changes]:
        assert old in text
        text = text.replace(old, new)
    (sources / "locales/nl.pages.toml").write_text(text, "utf-8")
    return sources


def stand_in(context, module, replacements):
    """Replace some exports of one of the page's modules, in every page opened from now on.

    `replacements` is a JavaScript function from the real exports to the new ones.
    """
    start = 'need("main.js");'
    swap = """for (const [name, change] of window.standIns ?? [])
        Object.assign(need(name), change({ ...need(name) }));"""

    def answer(route):
        script = route.fetch().text()
        assert script.count(start) == 1
        route.fulfill(body=script.replace(start, swap + start), content_type="text/javascript")

    context.add_init_script(f'(window.standIns ??= []).push(["{module}", {replacements}])')
    context.route("**/main.js", answer)
