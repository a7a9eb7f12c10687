"""The styles and scripts that stand inside the pages, and the policy that allows no others."""

import base64
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup


@dataclass(frozen=True)
class Inline:
    game_style: Markup
    article_style: Markup
    browser_check: Markup
    load_error_handler: Markup
    language_redirect: Markup

    @property
    def policy(self) -> Markup:
        scripts = _allowing(self.browser_check, self.load_error_handler, self.language_redirect)
        return Markup(
            f"default-src 'self'; script-src 'self' 'wasm-unsafe-eval' {scripts}; "
            f"style-src 'self' {_allowing(self.game_style, self.article_style)}; "
            "img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'"
        )


def read_inline(built: Path) -> Inline:
    def read(name: str) -> Markup:
        # A page loses its indentation, and the policy's hashes must be of what is left.
        return Markup(unindented((built / "pages" / name).read_text("utf-8")).strip())

    return Inline(
        game_style=read("game-page.css"),
        article_style=read("article-page.css"),
        browser_check=read("browser-check.js"),
        load_error_handler=read("load-error-handler.js"),
        language_redirect=read("language-redirect.js"),
    )


def unindented(text: str) -> str:
    return re.sub(r"(?m)^\s+", "", text)


def _allowing(*texts: str) -> str:
    hashes = (base64.b64encode(hashlib.sha256(text.encode()).digest()).decode() for text in texts)
    return " ".join(f"'sha256-{each}'" for each in hashes)
