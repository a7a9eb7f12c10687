"""The Hint button and the hopeless warning."""

import re

from playwright.sync_api import expect

from browser.app.steps import SPADES, link_to
from scorpion import deal
from support.sites import stand_in

# The deal lays the 2♥ and the 2♠ each on the other's home.
CROSSED_BY_THE_DEAL = (
    f"scorpion {SPADES} 3S / KH QH JH TH 9H 8H 7H 6H 5H 4H 3H / / AH / / / / _2H _2S _AS"
)


def test_hints_are_those_of_the_command_line_in_order(visitor, scorpion):
    [advice] = scorpion("hint", "--json", stdin=deal(5)).json()
    visitor.open("?deal=5")
    for idea, hint in enumerate(advice["hints"], 1):
        visitor.press("Hint")
        expect(visitor.table).to_have_attribute("data-hint", hint["move"])
        visitor.hears(f"Idea {idea} of {len(advice['hints'])}")
    assert visitor.moves() == 0


def test_the_engine_is_sent_no_hidden_card(visitor):
    visitor.page.add_init_script("""{
        const send = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (question) {
            if (question?.kind === "hint") window.sent = JSON.stringify(question);
            send.call(this, question);
        };
    }""")
    visitor.open("?deal=5").press("Hint")
    visitor.hears("Idea 1")
    face_up = {str(card) for column in deal(5).columns for card in column.up}
    assert set(re.findall(r'"([2-9ATJQK][CDHS])"', visitor.page.evaluate("sent"))) == face_up


def test_following_the_first_hint_repeats_no_position(visitor):
    visitor.open(link_to("wasp KS QS JS TS 9S 8S 7S 6S 5S 2S 4S AS 3S / / / / / / /"))
    seen = []
    while (position := visitor.position()) != "wasp / / / / / / /":
        assert position not in seen
        seen.append(position)
        visitor.press("Hint")
        visitor.drag(visitor.page.locator("[data-hint]").get_attribute("data-hint"))


def test_with_nothing_else_to_do_the_hint_is_to_deal(visitor):
    visitor.open(link_to(f"scorpion {SPADES} / / / / / / / _3S _2S _AS"))
    visitor.press("Hint")
    visitor.hears("Deal")


def test_play_goes_on_while_waiting_and_a_late_answer_is_dropped(visitor):
    held_back = """({ advise }) => ({ advise: (view) => new Promise((resolve) => {
        window.answer = async () => resolve(await advise(view));
    }) })"""
    stand_in(visitor.page.context, "engine/api.js", held_back)
    visitor.open("?deal=1").press("Hint")
    expect(visitor.button("Hint")).to_have_attribute("aria-busy", "true")
    visitor.tap("deal")
    expect(visitor.button("Hint")).to_have_attribute("aria-busy", "false")
    visitor.page.evaluate("answer()")
    visitor.rest()
    expect(visitor.page.locator("[data-hint]")).to_have_count(0)


def test_a_hopeless_game_is_called_so_by_hint_and_by_the_optional_warning(visitor):
    visitor.open(link_to(CROSSED_BY_THE_DEAL))
    visitor.tap("deal")
    visitor.press("Hint")
    visitor.hears("This game can no longer be won")
    expect(visitor.page.locator("#toast")).to_have_text(re.compile("^This game can no longer"))
    warning = visitor.notice("This game can no longer be won")
    expect(warning).to_have_count(0)
    visitor.choose("Warn me of mistakes")
    visitor.page.set_viewport_size({"width": 360, "height": 640})
    visitor.press("Why?")
    expect(visitor.page.locator(".story")).to_contain_text("2♠")
    expect(visitor.card("2S")).to_have_class(re.compile("lit"))
    visitor.press("Back to my game")
    expect(warning).to_be_visible()
    visitor.press("Undo")
    expect(warning).to_have_count(0)
    visitor.tap("deal")
    expect(warning).to_be_visible()


def test_a_tap_on_the_felt_clears_a_hints_words_and_keeps_its_marks(visitor):
    visitor.open("?deal=1")
    visitor.press("Hint")
    toast = visitor.page.locator("#toast")
    expect(toast).to_be_visible()
    visitor.table.click(position={"x": 3, "y": 300})
    expect(toast).to_be_hidden()
    expect(visitor.table.locator(".hinted").first).to_be_visible()
