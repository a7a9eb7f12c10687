"""Takes the README's picture: a laptop's table in mid-game, with a hint on show."""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests"))

from browser.player import Player, with_settings  # noqa: E402
from support.browsers import launch_chromium  # noqa: E402
from support.sites import site_with_sources  # noqa: E402

DEAL = 2368
HINTS_FOLLOWED = 18


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        context = browser.new_context(
            viewport={"width": 1440, "height": 900},
            reduced_motion="reduce",
            service_workers="block",
            storage_state=with_settings(server.url, {"ideasSeen": True}),
        )
        player = Player(context.new_page()).open(f"{server.url}?deal={DEAL}")
        for _ in range(HINTS_FOLLOWED):
            player.drag(_hint(player))
        # A reload clears the marks that the mouse has left on the cards.
        _hint(player.open(player.page.url))
        player.reach()
        expect(player.page.locator("#proof")).to_contain_text("Winnable")
        player.page.wait_for_load_state("networkidle")
        player.page.screenshot(path=ROOT / "docs/screenshot.jpg", quality=85)


def _hint(player: Player) -> str | None:
    player.press("Hint")
    return player.page.locator("[data-hint]").get_attribute("data-hint")


if __name__ == "__main__":
    main()
