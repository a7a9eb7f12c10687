"""Pictures of hints and reviews on a phone, for a reader who sees nothing else.

Each picture holds the screens of one hint or of one lost game's review, side by side.
"""

import argparse
import base64
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, expect, sync_playwright

from browser.coach.steps import Pupil
from scorpion import hint, review
from support.browsers import launch_chromium
from support.fair_deals import play_plainly
from support.positions import winnable_deal
from support.sites import site_with_sources

PHONE = {"width": 390, "height": 844}
GAMES = ("scorpion", "scorpion", "scorpion", "wasp")


def screens_of_hint(pupil: Pupil, rules: str, random: Random) -> Iterator[bytes]:
    """The hint in some position of a plain player's game, and its Why? if it has one."""
    while True:
        start, _ = winnable_deal(rules, random)
        moves = play_plainly(start, random)
        moves = moves[: random.randrange(len(moves))]
        advice = hint(start.play(*moves).view())
        if advice.hints and not advice.hopeless:
            break
    pupil.comes_back_to(start, moves).press("Hint")
    expect(pupil.page.locator(".hinted").first).to_be_attached()
    yield screen(pupil)
    if advice.hints[0].instead_of:
        pupil.press("Why?")
        yield screen(pupil)


def screens_of_review(pupil: Pupil, rules: str, random: Random) -> Iterator[bytes]:
    """The opening, then one choice and the losing move with its Show me, in the order of play."""
    while True:
        start, _ = winnable_deal(rules, random)
        moves = play_plainly(start, random)
        found = review(start, moves, ["finding", "choices"])
        if found.losing_move is not None:
            break
    pupil.comes_back_to(start, moves).reviews()
    later: list[bytes] = []
    if found.choices:
        yield screen(pupil)
        steps = sorted({choice.index for choice in found.choices} - {found.losing_move})
        if steps:
            step = random.choice(steps)
            while f"ove {step + 1} " not in pupil.page.locator(".panel h2").inner_text() + " ":
                pupil.press("Next choice")
                pupil.page.wait_for_timeout(150)
            if step < found.losing_move:
                yield screen(pupil)
            else:
                later.append(screen(pupil))
        while pupil.button("Previous choice").is_enabled():
            pupil.press("Previous choice")
        pupil.press("See why")
    yield screen(pupil)
    pupil.press("Show me")
    expect(pupil.story()).not_to_have_text("Watch what follows.")
    yield screen(pupil)
    yield from later


def screen(pupil: Pupil) -> bytes:
    pupil.page.wait_for_timeout(200)
    return pupil.page.screenshot()


def save_side_by_side(browser: Browser, screens: list[bytes], path: Path) -> None:
    size = {"width": 600 * len(screens), "height": 1266}
    page = browser.new_page(viewport=size)
    images = (
        f"<img src=data:image/png;base64,{base64.b64encode(each).decode()}>" for each in screens
    )
    page.set_content(f"<body style='display:flex;gap:15px;margin:0'>{''.join(images)}")
    page.screenshot(path=path)
    page.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["hints", "reviews"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", default="")
    parser.add_argument("--count", type=int, default=40)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    screens_of = screens_of_hint if options.kind == "hints" else screens_of_review
    with (
        tempfile.TemporaryDirectory() as root,
        site_with_sources(root) as site,
        sync_playwright() as playwright,
    ):
        chromium = launch_chromium(playwright)
        for number in range(1, options.count + 1):
            with chromium.new_context(
                base_url=site.url,
                viewport=PHONE,
                device_scale_factor=1.5,
                reduced_motion="reduce",
                service_workers="block",
            ) as context:
                rules, random = GAMES[number % len(GAMES)], Random(f"{options.seed} {number}")
                screens = list(screens_of(Pupil(context.new_page()), rules, random))
            save_side_by_side(chromium, screens, options.folder / f"{options.kind}-{number:02}.png")
