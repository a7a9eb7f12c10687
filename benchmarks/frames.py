"""The frame rate of a drag and of a win's cascade, beside that of a table at rest.

It needs an idle machine.
"""

import statistics
import tempfile
from itertools import pairwise

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.table import Table
from slow_phone import TITLE, slow_phone

from browser.player import touch
from browser.table.samples import LINE
from support.browsers import launch_chromium
from support.sites import site_with_sources

DRAG_STEPS = 120
RECORD = """() => {
    const times = (window.frameTimes = []);
    requestAnimationFrame(function note(time) {
        times.push(time);
        if (times === frameTimes) requestAnimationFrame(note);
    });
}"""


def resting(player, _):
    player.page.evaluate(RECORD)
    player.page.wait_for_timeout(2000)


def dragging(player, devtools):
    """The card with the most passengers, to and fro across the table."""
    x, y = player.middle(player.column(7).locator("[data-card]").first)
    touch(devtools, "touchStart", (x, y))
    player.page.evaluate(RECORD)
    for step in range(DRAG_STEPS):
        touch(devtools, "touchMove", (x - 5 * min(step, DRAG_STEPS - step), y + step))
    assert player.page.locator(".dragging").count() == 1


def winning(player, _):
    """A win with no help has the cascade with the most parts."""
    for move in LINE:
        player.keys(move)
    player.page.wait_for_function("() => document.querySelector('.cascade')")
    player.page.evaluate(RECORD)
    player.rest()


KINDS = {"At rest": resting, "A drag": dragging, "The cascade": winning}


def main():
    table = Table("During", "Frames a second", "Median frame", "Slowest frame", title=TITLE)
    with (
        tempfile.TemporaryDirectory() as folder,
        site_with_sources(folder) as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        for name, play in KINDS.items():
            with slow_phone(browser, server.url) as (player, devtools):
                play(player, devtools)
                frames = [b - a for a, b in pairwise(player.page.evaluate("frameTimes"))]
            times = (f"{each:.0f} ms" for each in (statistics.median(frames), max(frames)))
            table.add_row(name, f"{1000 / statistics.mean(frames):.0f}", *times)
    Console().print(table)


if __name__ == "__main__":
    main()
