"""The static site on a plain file server, under a sub-path."""

import json
import re
import shutil
import subprocess
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from scorpion._site.folder import write_files
from scorpion._site.release import BUILT, ENGINE, build_site, daily_tables
from support.processes import ROOT

SOURCES = ROOT / "web"
_FOR_TESTS = ROOT / "build/for-tests"
SUB_PATH = "games/scorpion/"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def pytest_configure(config):
    """The page is built again if its source has changed, so that no test runs a stale one."""
    if not hasattr(config, "workerinput"):  # With several processes, the first does it for all.
        build_page()


def build_page():
    subprocess.run(["make", "--silent", "page-for-tests"], cwd=ROOT, check=True)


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
    """The site, and beside it the modules one by one, for tests that `import("./game/rules.js")`.

    Those are copies of their own: they share storage with the page, but no variables.
    """
    build_page()
    with FileServer(root) as server:
        shutil.copytree(_FOR_TESTS / "modules", server.folder)
        shutil.copy(ENGINE, server.folder / "engine")
        site = build_site()
        blank = '<!doctype html><html lang="en"><link rel="icon" href="data:,">'
        for name in ("en.js", "en.later.js"):
            blank += f'<script type="module" src="{site.release}/locales/{name}"></script>'
        later = site.files[f"{site.release}/locales/en.later.js"]
        (server.folder / "locales/en.later.js").write_bytes(later)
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


def built_with_dutch(folder, *changes):
    """The built page with one more language, which has a few words of its own and no code.

    `changes` are pairs of old and new text for its pages.
    """
    built = shutil.copytree(BUILT, folder / "page")
    sentences = json.loads((SOURCES / "locales/en.json").read_bytes())
    sentences |= {"language.locale": "nl", "menu.guide": "Spelregels"}
    sentences["card.rank.J"] |= {"letter": "B", "name": "Boer", "oblique": "Boeren"}
    (built / "locales/nl.json").write_text(json.dumps(sentences))
    text = (SOURCES / "locales/en.pages.toml").read_text("utf-8")
    own = [('"English"', '"Nederlands"'), ('"How to play"', '"Spelregels"')]
    own += [('decimal_mark = "."', 'decimal_mark = ","'), ('ds_mark = ","', 'ds_mark = "."')]
    for old, new in [*own, *changes]:
        assert old in text
        text = text.replace(old, new)
    (built / "locales/nl.pages.toml").write_text(text, "utf-8")
    return built


def stand_in(context, module, replacements):
    """Replace some exports of one of the page's modules, in every page opened from now on.

    `replacements` is a JavaScript function from the real exports to the new ones.
    """

    def answer(route):
        route.fulfill(path=_FOR_TESTS / "stand-ins" / route.request.url.rpartition("/")[2])

    context.add_init_script(f'(window.standIns ??= []).push(["{module}", {replacements}])')
    context.route(re.compile(r"/[0-9a-f]{16}/[\w-]+\.(js|css)$"), answer)
