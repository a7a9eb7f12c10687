"""Draws the picture that a shared link shows, from the game's own cards and scorpion."""

import re
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from support.sites import SOURCES

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from scorpion._site.release import build_site
from support.browsers import launch_chromium
from support.sites import site_with_sources

# What Open Graph's readers ask for. It has no sentence in it, so it serves every language.
SIZE = {"width": 1200, "height": 630}
HAND = ["JH", "QH", "KH"]
STYLE = """
body { margin: 0; background: #166d44; overflow: hidden; }
img { position: absolute; left: 130px; top: 70px; width: 360px; }
h1 { position: absolute; left: 0; top: 440px; width: 620px; margin: 0; text-align: center;
     color: #f6dc9d; font: 700 104px var(--font); }
.face { box-shadow: 0 0 0 1px #0007, 0 8px 22px #0007; }
.small-card { --card-width: 270px; --band: 0.3em; position: absolute; left: 735px; top: 120px;
              transform-origin: 50% 150%; }
"""
DRAW = """async (hand) => {
    const { face } = await import("./ui/faces.js");
    document.body.innerHTML = '<img src="art/scorpion.svg"><h1>Scorpion</h1>';
    for (const [index, card] of hand.entries()) {
        const holder = document.body.appendChild(document.createElement("span"));
        holder.className = "small-card";
        holder.style.rotate = `${(index - 1) * 14}deg`;
        holder.append(face(card, "full"));
    }
}"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        page = browser.new_page(viewport=SIZE)
        page.route(
            re.compile(r"/art/"), lambda route: route.fulfill(path=_source(route.request.url))
        )
        page.goto(f"{server.url}blank.html")
        for name in ("tokens", "cards", "pictures"):
            page.add_style_tag(path=SOURCES / f"style/{name}.css")
        page.add_style_tag(url=f"{build_site().release}/fonts.css")
        page.add_style_tag(content=STYLE)
        page.evaluate(DRAW, HAND)
        page.wait_for_timeout(1000)
        page.screenshot(path=SOURCES / "pages/sharing.png")


def _source(url: str) -> Path:
    return SOURCES / "art" / url.rpartition("/art/")[2]


if __name__ == "__main__":
    main()
