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

from .._game.daily import DAILY_GAMES, choices
from . import hosts
from .inline import later_style_script
from .languages import Language, read_languages
from .pages import FOLDERS, HOME, RELEASE, Pages, path_of
from .scripts import joined, trimmed
from .sentences import sentence_scripts

SOURCES = Path(__file__).parents[3] / "web"
ENGINE = Path(__file__).parents[1] / "_built/engine.wasm"
PAGE, MISSING_PAGE = "index.html", "404.html"
# The game needs none of these, and a host may have its own.
FOR_THE_HOST = (MISSING_PAGE, "_headers", "robots.txt")
_MANIFEST, _WORKER = "manifest.webmanifest", "service-worker.js"
_SOURCES_ONLY = (".js", ".css", ".html", ".toml", ".csv", ".webmanifest")
# Other sites link to these, so their addresses outlast a release.
_PICTURE = "pages/sharing.png"
_AT_THE_TOP = (_PICTURE, "screens/puzzles/puzzles.json")


@dataclass(frozen=True)
class Site:
    release: str
    policy: str
    # In an order that is safe to publish in: no file comes before one that it needs.
    files: dict[str, bytes]


def build_site(url: str | None = None, sources: Path = SOURCES) -> Site:
    """`url` is where the site will live, and ends in a slash."""
    languages = read_languages(sources)
    pages = Pages(sources, languages, url)
    common = _common_files(sources)
    common["main-later.js"] += later_style_script(sources).encode()
    inside = _in_release(common)
    outside: dict[str, str] = {}
    # What the service worker keeps: "" for everyone, and the rest by language.
    offline = {"": _digests(inside)}
    for language in languages:
        guide = {f"locales/{language.code}.guide.html": pages.guide(language)}
        own = _in_release(_encoded(sentence_scripts(language, common["main.js"].decode()) | guide))
        texts = {language.folder + _MANIFEST: _manifest(sources, language)}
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
    worker = trimmed((sources / _WORKER).read_text("utf-8"))
    outside[_WORKER] = worker.replace("{ __FILES__: {} }", json.dumps(offline))

    # The worker has the digest of every file inside.
    release = digest(text.encode() for text in outside.values())
    files = {name.replace(RELEASE, release): content for name, content in inside.items()}
    files |= {Path(name).name: (sources / name).read_bytes() for name in _AT_THE_TOP}
    files |= {name: text.replace(RELEASE, release).encode() for name, text in outside.items()}
    return Site(release, str(pages.inline.policy), files)


def digest(contents: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:16]


def daily_tables() -> dict[str, bytes]:
    """As game/dailies.js reads them: a character a day. Hosts compress text, and may unpack .gz."""
    return {
        f"game/dailies/{game}.txt": bytes(ord("0") + choice for choice in choices(game))
        for game in DAILY_GAMES
    }


def _common_files(sources: Path) -> dict[str, bytes]:
    names = sorted(path.relative_to(sources).as_posix() for path in sources.rglob("[!.]*.*"))
    files = daily_tables() | {"engine/engine.wasm": ENGINE.read_bytes()}
    for name in names:
        if name == "main.js" or name.endswith("/worker.js"):
            files |= _encoded(joined(sources, name))
        elif not name.endswith(_SOURCES_ONLY) and not name.startswith(("locales/", _PICTURE)):
            files[name] = (sources / name).read_bytes()
    return files


def _manifest(sources: Path, language: Language) -> str:
    manifest = json.loads((sources / _MANIFEST).read_text("utf-8"))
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
