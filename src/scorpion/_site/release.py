"""One release of the site, as names and bytes.

Scripts, pictures and data lie in a folder named by the release's hash. No cache can then mix two
releases, whatever headers the host sends.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from .._game.daily import DAILY_GAMES, table_for_the_page
from . import hosts
from .languages import Language, read_languages
from .pages import FOLDERS, HOME, RELEASE, Pages, path_of
from .sentences import sentence_scripts

# `make page` writes this folder from web/.
BUILT = Path(__file__).parents[1] / "_built/page"
ENGINE = Path(__file__).parents[1] / "_built/engine.wasm"
PAGE, MISSING_PAGE = "index.html", "404.html"
# The game needs none of these, and a host may have its own.
FOR_THE_HOST = (MISSING_PAGE, "_headers", "robots.txt", "favicon.svg", "apple-touch-icon.png")
_MANIFEST, _WORKER = "manifest.webmanifest", "service-worker.js"
# Other sites link to these, so their addresses outlast a release.
_AT_THE_TOP = {
    "apple-touch-icon.png": "release/art/icon-192.png",
    "favicon.svg": "release/art/icon.svg",
    "puzzles.json": "release/screens/puzzles/puzzles.json",
    "sharing.png": "pages/sharing.png",
}


@dataclass(frozen=True)
class Site:
    release: str
    policy: str
    # In an order that is safe to publish in: no file comes before one that it needs.
    files: dict[str, bytes]


def build_site(url: str | None = None, built: Path = BUILT) -> Site:
    """`url` is where the site will live, and ends in a slash."""
    languages = read_languages(built)
    pages = Pages(built, languages, url)
    inside = _in_release(_common_files(built))
    outside: dict[str, str] = {}
    # What the service worker keeps: "" for everyone, and the rest by language.
    offline = {"": _digests(inside) | {"favicon.svg": ""}}
    for language in languages:
        guide = {f"locales/{language.code}.guide.html": pages.guide(language)}
        own = _in_release(_encoded(sentence_scripts(language, built) | guide))
        texts = {language.folder + _MANIFEST: _manifest(built, language)}
        texts |= {path_of(page, language) + PAGE: pages.page(page, language) for page in FOLDERS}
        offline[language.code] = _digests(own) | {name.removesuffix(PAGE): "" for name in texts}
        inside |= own
        outside |= texts

    outside |= {MISSING_PAGE: pages.missing(), "_headers": hosts.headers(url)}
    if url and urlsplit(url).path == "/":  # A search engine reads it nowhere else.
        outside["robots.txt"] = f"User-agent: *\nAllow: /\nSitemap: {url}sitemap.xml\n"
    if url:
        paths = [path_of(page, language) for language in languages for page in FOLDERS]
        outside["sitemap.xml"] = hosts.sitemap([url + path for path in paths])
    facts = json.dumps({"name": RELEASE, "parts": offline})
    outside[_WORKER] = f"self.release = {facts};\n" + (built / _WORKER).read_text("utf-8")

    # The worker has the digest of every file inside.
    release = digest(text.encode() for text in outside.values())
    files = {name.replace(RELEASE, release): content for name, content in inside.items()}
    files |= {name: (built / path).read_bytes() for name, path in _AT_THE_TOP.items()}
    files |= {name: text.replace(RELEASE, release).encode() for name, text in outside.items()}
    return Site(release, str(pages.inline.policy), files)


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def daily_tables() -> dict[str, bytes]:
    return {f"game/dailies/{game}.json": table_for_the_page(game).encode() for game in DAILY_GAMES}


def _common_files(built: Path) -> dict[str, bytes]:
    """What the release's folder holds for every language."""
    bundle = built / "release"
    paths = (path for path in bundle.rglob("[!.]*") if path.is_file())
    files = {path.relative_to(bundle).as_posix(): path.read_bytes() for path in paths}
    files |= daily_tables() | {"engine/engine.wasm": ENGINE.read_bytes()}
    return dict(sorted(files.items()))


def _manifest(built: Path, language: Language) -> str:
    manifest = json.loads((built / _MANIFEST).read_text("utf-8"))
    top = "../" if language.folder else ""
    for icon in manifest["icons"]:
        icon["src"] = f"{top}{RELEASE}/{icon['src']}"
    words = {
        "name": language.text["site"]["name"],
        "short_name": language.text["site"]["short_name"],
        "description": language.text[HOME]["description"],
    }
    # Every language starts at the bare address, so that an installed game follows Settings.
    where = {"start_url": top or "./", "scope": top or "./"}
    return json.dumps(words | {"lang": language.code} | where | manifest)


def _in_release(files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{RELEASE}/{name}": content for name, content in files.items()}


def _digests(files: dict[str, bytes]) -> dict[str, str]:
    return {name: digest([content]) for name, content in files.items()}


def _encoded(texts: dict[str, str]) -> dict[str, bytes]:
    return {name: text.encode() for name, text in texts.items()}
