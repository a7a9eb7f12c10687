"""Every screen of the coach, on three sizes and in both themes: in view, and clean for axe."""

import pytest
from playwright.sync_api import expect

from browser.coach.steps import DEAL, ENDING, MIDDLE
from support.browsers import accessibility_violations


def check(pupil, *needed):
    for each in needed:
        expect(each).to_be_in_viewport(ratio=0.99)
    assert accessibility_violations(pupil.page) == []


@pytest.mark.parametrize(
    ("width", "height", "theme"), [(320, 568, "light"), (640, 360, "dark"), (1440, 900, "dark")]
)
def test_every_screen(new_pupil, width, height, theme):
    pupil = new_pupil(viewport={"width": width, "height": height}, color_scheme=theme)
    answer = pupil.plays(MIDDLE, *ENDING).asks("Can I still win?")
    expect(answer).to_contain_text("No.")
    check(pupil, answer, pupil.button("Review this game"))

    pupil.reviews()
    check(pupil, pupil.table, pupil.story(), *map(pupil.button, ("Next choice", "New game")))
    pupil.press("See why")
    check(pupil, pupil.story(), *map(pupil.button, ("Try again", "Show me", "New game")))
    pupil.press("Close")
    pupil.asks("Show me the win from the start")
    expect(pupil.dialog()).to_have_count(0)
    check(pupil, pupil.table, pupil.page.get_by_role("slider"), pupil.button("Next move"))
    pupil.press("Close")

    pupil.visit("Enter a layout")
    pupil.press("Unknown", "Face down", "Ace of spades", "Face down", "King of hearts", "Play")
    check(pupil, *map(pupil.button, ("King of diamonds", "Next pile", "Play")))
    pupil.dialog().get_by_label("Paste text").check()
    check(pupil, pupil.dialog().get_by_role("textbox"))

    pupil.pastes(str(DEAL.view()))
    pupil.sees(DEAL)
    pupil.makes("deal")
    expect(pupil.dialog("Which card")).to_be_visible()
    check(pupil, pupil.dialog().locator(".candidates"))
