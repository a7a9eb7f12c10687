"""The pages as a search engine reads them: in every language, with no script run."""

import json
import re
import struct
import tomllib
from html.parser import HTMLParser
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from scorpion import ScorpionError
from scorpion._game.rule_sets import RULE_SETS
from scorpion._site.release import build_site
from scorpion._site.win_rates import read_win_rates
from support.languages import LANGUAGES
from support.sites import SOURCES, built_with_dutch

URL = "https://example.org/games/"
SITE = build_site(URL)
KINDS = ["", "wasp/", "scorpion-2/", "daily/", "solver/", "rules/", "win-rate/"]
FOLDERS = {code: f"{code}/" for code in LANGUAGES} | {"en": ""}
EVERY_PAGE = [(language, kind) for language in sorted(FOLDERS) for kind in KINDS]


class Page(HTMLParser):
    def __init__(self, name, site=SITE):
        super().__init__()
        self.tags, self.texts = [], {}
        self.feed(site.files[name].decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag} | dict(attributes))

    def handle_data(self, data):
        self.texts[self.lasttag] = self.texts.get(self.lasttag, "") + data

    def all(self, **wanted):
        return [tag for tag in self.tags if wanted.items() <= tag.items()]

    def one(self, **wanted):
        [tag] = self.all(**wanted)
        return tag

    def words(self):
        return " ".join(text for tag, text in self.texts.items() if tag not in ("script", "style"))


PAGES = {(code, kind): Page(f"{FOLDERS[code]}{kind}index.html") for code, kind in EVERY_PAGE}


def file_at(address):
    assert address.startswith(URL), f"{address} is on another site"
    name = re.sub(r"[?#].*", "", address.removeprefix(URL))
    return SITE.files[name + "index.html" if name.endswith("/") or not name else name]


def test_every_page_has_a_title_and_a_description_of_its_own():
    titles = [page.texts["title"].strip() for page in PAGES.values()]
    descriptions = [page.one(name="description")["content"] for page in PAGES.values()]
    assert len(set(titles)) == len(set(descriptions)) == len(PAGES)
    assert [each for each in titles if not 20 <= len(each) <= 65] == []
    assert [each for each in descriptions if not 80 <= len(each) <= 165 or "<" in each] == []


@pytest.mark.parametrize(("language", "kind"), EVERY_PAGE)
def test_a_page_names_itself_its_translations_and_its_picture(language, kind):
    page = PAGES[language, kind]
    assert page.one(tag="html")["lang"] == language
    assert page.one(rel="canonical")["href"] == URL + FOLDERS[language] + kind
    wanted = {code: URL + folder + kind for code, folder in (FOLDERS | {"x-default": ""}).items()}
    assert {link["hreflang"]: link["href"] for link in page.all(rel="alternate")} == wanted
    assert page.one(property="og:title")["content"] == page.texts["title"].strip()
    picture = file_at(page.one(property="og:image")["content"])
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)


@pytest.mark.parametrize(("language", "kind"), EVERY_PAGE)
def test_a_page_has_its_text_and_needs_only_files_of_the_site(language, kind):
    page = PAGES[language, kind]
    assert len(page.words().split()) > 200
    assert not re.search(r"[{}]|\*\*|\]\(", page.words())
    for tag in page.tags:
        if address := tag.get("href") or tag.get("src"):
            assert file_at(urljoin(URL + FOLDERS[language] + kind, address))


def test_the_sitemap_lists_every_page():
    listed = ElementTree.fromstring(SITE.files["sitemap.xml"]).findall("{*}url/{*}loc")
    wanted = [URL + name.removesuffix("index.html") for name in SITE.files if "index.html" in name]
    assert sorted(each.text for each in listed) == sorted(wanted)
    assert len(listed) == len(EVERY_PAGE)


def test_the_missing_page_leads_to_the_game_from_any_depth():
    links = [urljoin(URL + "a/b/c", link["href"]) for link in Page("404.html").all(tag="a")]
    assert sorted(links) == sorted(f"{URL}{folder}#scorpion" for folder in FOLDERS.values())


def test_the_header_file_lets_only_the_release_be_cached_for_good():
    rules = re.findall(r"^(/\S+)\n((?:  [\w-]+: .+\n)+)", SITE.files["_headers"].decode(), re.M)
    assert [(path, "immutable" in headers) for path, headers in rules] == [
        ("/games/*", False),
        (f"/games/{SITE.release}/*", True),
    ]


def test_a_games_page_tells_its_own_rules():
    assert "takes a King" in PAGES["en", ""].words()
    assert "takes any card with" in PAGES["en", "wasp/"].words()
    assert "In the first three columns" in PAGES["en", "scorpion-2/"].words()


def test_the_win_rates_cover_every_rule_set_and_lie_in_their_ranges():
    rates = read_win_rates(SOURCES)
    assert sorted(str(rate.rules) for rate in rates) == sorted(RULE_SETS)
    assert all(rate.low <= rate.won <= rate.high for rate in rates)


def test_every_figure_comes_from_the_table_of_win_rates(tmp_path):
    built = built_with_dutch(tmp_path)
    table = built / "pages/win-rates.csv"
    row = "scorpion,7654321,43.21,43.1,43.3,0"
    table.write_text(re.sub(r"(?m)^scorpion,.*", row, table.read_text()))
    site = build_site(built=built)
    assert "43.2% of all deals" in Page("index.html", site).words()
    assert "43%" in Page("rules/index.html", site).words()
    assert Page("win-rate/index.html", site).all(tag="rect", width="43.21%")
    assert re.search(r"7\.654\.321.*43,21%", Page("nl/win-rate/index.html", site).words(), re.S)


def test_the_rules_name_and_letter_their_cards_in_the_pages_language(tmp_path):
    built = built_with_dutch(tmp_path, ("covers the {JS}", "covers the {JS:oblique}"))
    page = Page("nl/rules/index.html", build_site(built=built))
    assert page.all(**{"aria-label": "Boer of clubs"})
    assert page.all(**{"aria-label": "Boeren of spades"})
    assert "B" in page.texts["b"]
    assert "J" not in page.texts["b"]


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (('tips = "Tips"\n', ""), "site.tips"),
        (("{7H} can go", "{7S} can go"), "basics.example"),
        (("rules](rules)", "rules](regels)"), "site.all_rules"),
        (('"Tips"', '"Tips'), "nl.pages.toml cannot be read.*line"),
    ],
)
def test_a_faulty_translation_is_named(tmp_path, mistake, complaint):
    with pytest.raises(ScorpionError, match=complaint):
        build_site(built=built_with_dutch(tmp_path, mistake))


def test_every_text_is_on_some_page():
    def texts(value):
        if isinstance(value, str):
            return [value]
        return [
            text
            for each in (value.values() if isinstance(value, dict) else value)
            for text in texts(each)
        ]

    english = tomllib.loads((SOURCES / "locales/en.pages.toml").read_text("utf-8"))
    del english["language"], english["site"]["language"]
    shown = b" ".join(
        SITE.files[name] for name in SITE.files if name.endswith((".html", "manifest"))
    )
    page_text = shown.decode().replace("&#39;", "'")
    longest_stretches = [
        max(re.split(r"\{\w+\}|\*\*|\[|\]\(\w+\)", text), key=len) for text in texts(english)
    ]
    assert [each for each in longest_stretches if each not in page_text] == []


def test_the_puzzles_are_at_the_top_of_the_site():
    assert json.loads(SITE.files["puzzles.json"]) == json.loads(
        (SOURCES / "screens/puzzles/puzzles.json").read_bytes()
    )
