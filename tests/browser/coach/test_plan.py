"""Show me, for a hint: its plan is played on the table, and nothing comes of it."""

import json

from playwright.sync_api import expect

from browser.coach.steps import DEAL, ENGINE, OPENING
from support.browsers import accessibility_violations
from support.sites import stand_in


def hidden(position):
    return position.count("__")


def short_plan():
    """The first two moves of the opening of which only the second turns a card over."""
    views = [str(DEAL.play(*OPENING[:count]).view()) for count in range(len(OPENING) + 1)]
    counts = [hidden(view) for view in views]
    start = next(n for n in range(len(OPENING)) if counts[n] == counts[n + 1] > counts[n + 2])
    return DEAL.play(*OPENING[:start]), OPENING[start : start + 2]


def plan_with(page, line):
    """So that the test does not change with the hints' taste."""
    planned = """({ advise }) => ({ async advise(view) {
        const advice = await advise(view);
        return { ...advice, hints: [{ ...advice.hints[0], move: LINE[0], line: LINE }] };
    } })"""
    stand_in(page.context, ENGINE, planned.replace("LINE", json.dumps(line)))


def test_a_plan_stops_short_of_the_hidden_card_and_changes_nothing(new_pupil):
    position, line = short_plan()
    pupil = new_pupil(viewport={"width": 320, "height": 568})
    plan_with(pupil.page, line)
    pupil.plays(position).press("Hint")
    pupil.points_at(line[0])
    stored = pupil.stored().keys()
    pupil.press("Show me")
    pupil.sees(position.play(line[0]))
    expect(pupil.table.locator(".lit > .back")).to_have_count(1)
    assert hidden(pupil.position()) == hidden(str(position.view()))
    assert pupil.table.locator("[data-card]").count() == 52 - hidden(pupil.position())
    expect(pupil.notice("That is the plan")).to_be_in_viewport(ratio=0.99)
    assert accessibility_violations(pupil.page) == []
    pupil.press("Back to my game")
    pupil.sees(position)
    pupil.points_at(line[0])
    assert (pupil.moves(), pupil.is_assisted(), pupil.stored().keys()) == (0, False, stored)
    # The moves that the plan has shown are no choices of the player's own.
    pupil.makes(*line)
    [save] = map(json.loads, pupil.stored("game").values())
    assert (save["moves"], save["hints"], save["choices"]) == (len(line), 1, [])


def test_a_plan_can_be_paused_and_stepped_through_and_the_table_keeps_still(new_pupil):
    pupil = new_pupil(viewport={"width": 360, "height": 640})
    pupil.page.clock.install()
    start, line = short_plan()
    plan_with(pupil.page, line)
    place = pupil.plays(start).table.bounding_box()
    pupil.press("Hint", "Show me")
    pupil.notice("The plan").get_by_role("button", name="Pause").click()
    paused = pupil.position()
    pupil.page.clock.run_for(5000)
    assert pupil.position() == paused
    pupil.press("Previous move", "Previous move")
    pupil.sees(start)
    pupil.points_at(line[0])
    pupil.press("Next move")
    expect(pupil.notice("move 2 of")).to_be_visible()
    assert pupil.table.bounding_box() == place
    pupil.page.keyboard.press("d")
    expect(pupil.page.locator("#toast")).to_contain_text("only on show")
    pupil.page.keyboard.press("Escape")
    pupil.sees(start)
