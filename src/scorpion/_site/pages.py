"""Every page in every language, from the templates in pages/ and the texts in locales/."""

import re
import tomllib
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from .._game.rule_sets import VARIANTS, Variant
from .cards import Cards, suit_outlines
from .inline import read_inline, unindented
from .languages import Language
from .win_rates import read_win_rates

# Stands for the release's hash, which is known only once the pages are made.
RELEASE = "__RELEASE__"
HOME = "scorpion"
FOLDERS = {
    HOME: "",
    "wasp": "wasp/",
    "scorpion2": "scorpion-2/",
    "daily": "daily/",
    "solver": "solver/",
    "rules": "rules/",
    "win_rate": "win-rate/",
}
_ARTICLES = ("rules", "win_rate")

_BOLD = re.compile(r"\*\*(.+?)\*\*")
_LINK = re.compile(r"\[([^\]]+)\]\((\w+)\)")
_PLACEHOLDER = re.compile(r"\{(\w+):?(\w*)\}")


def path_of(page: str, language: Language) -> str:
    return language.folder + FOLDERS[page]


class Pages:
    def __init__(self, built: Path, languages: list[Language], url: str | None) -> None:
        self.inline = read_inline(built)
        self._url = url
        self._english = languages[0]
        self._rates = read_win_rates(built)
        self._outlines = suit_outlines(built)
        self._templates = Environment(
            loader=FileSystemLoader(built), autoescape=True, undefined=StrictUndefined
        )
        self._templates.filters["words"] = _words
        self._templates.globals |= {
            "examples": tomllib.loads((built / "pages/examples.toml").read_text("utf-8")),
            "inline": self.inline,
            "languages": languages,
            "pages": FOLDERS,
            "path_of": path_of,
            "rates": self._rates,
            "url": url,
        }

    def page(self, page: str, language: Language) -> str:
        template = f"pages/{page}.html" if page in _ARTICLES else "index.html"
        path = path_of(page, language)
        top = "../" * path.count("/") or "./"
        facts = _facts_of(VARIANTS.get(page, VARIANTS[HOME]))
        return self._render(template, language, top, page=page, facts=facts)

    def guide(self, language: Language) -> str:
        """For How to play. Its links start from where it lies: RELEASE/locales/."""
        return self._render("pages/guide.html", language, "../../", in_dialog=True)

    def missing(self) -> str:
        return self._render("pages/404.html", self._english, urlsplit(self._url or "/").path)

    def _render(self, template: str, language: Language, top: str, **values: Any) -> str:
        """`top` leads from the page to the top of the site."""
        release = f"{top.removeprefix('./')}{RELEASE}/"
        plain = [rate for rate in self._rates if rate.is_plain]
        figures = {rate.rules.game: language.percent(rate.won, 1) for rate in plain}
        common = {
            "cards": Cards(language, self._outlines, release),
            "figures": figures | {"deals": language.number(plain[0].deals)},
            "in_dialog": False,
            "language": language,
            "link": partial(_link, top, language),
            "release": release,
            "say": language.say,
            "t": language.text,
            "top": top,
        }
        # Jinja keeps the white space around its tags, which is a fifth of a page.
        return unindented(self._templates.get_template(template).render(common | values))


def _link(
    top: str, own: Language, page: str, other: Language | None = None, query: str = ""
) -> str:
    """The bare address names neither a language nor a game. A fragment makes it name both."""
    return top + path_of(page, other or own) + query + (f"#{HOME}" if page == HOME else "")


@pass_context
def _words(context: Context, text: str) -> Markup:
    """A text with its bold words, links, figures and cards, as en.pages.toml describes them."""

    def filled(match: re.Match[str]) -> str:
        if match[1] in context["figures"]:
            return str(escape(context["figures"][match[1]]))
        if context["in_dialog"]:
            return f'<span data-chip="{match[1]}" data-ending="{match[2]}"></span>'
        return str(context["cards"].chip(match[1], match[2]))

    def linked(match: re.Match[str]) -> str:
        return f'<a href="{context["link"](match[2])}">{match[1]}</a>'

    marked = _LINK.sub(linked, _BOLD.sub(r"<strong>\1</strong>", str(escape(text))))
    return Markup(_PLACEHOLDER.sub(filled, marked))


def _facts_of(variant: Variant) -> list[str]:
    """The conditions of the templates that hold for a game, as in screens/dialogs/guide.js."""
    facts = {
        "anyCardFills": variant.any_card_fills,
        "threeFaceDown": variant.face_down_columns == 3,
    }
    return [fact for fact, holds in facts.items() if holds]
