"""The styles and scripts that stand inside the pages, and the policy that allows no others."""

import base64
import hashlib
import json
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup

from .scripts import trimmed

_PICTURE = re.compile(r'url\("([^":]+\.svg)"\)')


@dataclass(frozen=True)
class Inline:
    game_style: Markup
    article_style: Markup
    # It speaks when a script does not arrive.
    load_error_handler: Markup
    language_redirect: Markup

    @property
    def policy(self) -> Markup:
        scripts = _allowing(self.load_error_handler, self.language_redirect)
        return Markup(
            f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {scripts}; "
            f"style-src {_allowing(self.game_style, self.article_style)}; img-src 'self' data:; "
            "object-src 'none'; base-uri 'none'; form-action 'self'"
        )


def read_inline(sources: Path) -> Inline:
    return Inline(
        game_style=Markup(_style(sources, "game")),
        article_style=Markup(_style(sources, "article")),
        load_error_handler=Markup(
            trimmed((sources / "pages/load-error-handler.js").read_text("utf-8"))
        ),
        language_redirect=Markup(
            trimmed((sources / "pages/language-redirect.js").read_text("utf-8"))
        ),
    )


def later_style_script(sources: Path) -> str:
    """As a script, so that a screen can never arrive without its styles."""
    return (
        "const sheet = new CSSStyleSheet();\n"
        f"sheet.replaceSync({json.dumps(_style(sources, 'later'))});\n"
        "document.adoptedStyleSheets = [sheet];\n"
    )


def _style(sources: Path, part: str) -> str:
    sheets = tomllib.loads((sources / "pages/sheets.toml").read_text("utf-8"))
    return "".join(_sheet(sources / name) for name in sheets[part])


def _sheet(path: Path) -> str:
    """With its pictures inside it, so that it is the same in a page at any depth."""

    def embedded(match: re.Match[str]) -> str:
        picture = (path.parent / match[1]).read_text("utf-8").strip().replace('"', "'")
        return 'url("data:image/svg+xml,' + quote(picture, safe=" '/=:,()") + '")'

    return _PICTURE.sub(embedded, trimmed(path.read_text("utf-8")))


def _allowing(*texts: str) -> str:
    hashes = (base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in texts)
    return " ".join(f"'sha256-{each}'" for each in hashes)
