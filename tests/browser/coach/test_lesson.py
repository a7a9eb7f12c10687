"""The first lesson, which borrows the table and leaves every game and record as it was."""

from playwright.sync_api import expect

from browser.coach.steps import DEAL
from support.browsers import accessibility_violations

STEPS = {
    "One suit, in order": ["7H"],
    "Cards ride along": ["8S"],
    "Turn a card over": ["5D"],
    "A King into a space": ["9H", "KD"],
    "The last three cards": ["deal", "7D"],
    "Finish a run": ["6S", "3S"],
}
# Every move that the rules allow in the lesson, and that it neither asks for nor explains.
UNFORESEEN = """async () => {
    const { stepsOf, startOf } = await import("./screens/lesson/steps.js");
    const { RULE_SETS } = await import("./game/rule-sets.js");
    const { legalMoves, play } = await import("./game/rules.js");
    const cardOf = (move) => move.split("-")[0];
    function search(position, [task, ...rest]) {
        if (!task) return [];
        // In Wasp any card may take the space, and the lesson then asks again for the one it named.
        const isOpen = position.rules.anyCardFills && position.columns.some(({ up }) => !up[0]);
        const moves = legalMoves(position).filter((m) => !isOpen || task.right.includes(cardOf(m)));
        const right = moves.filter((move) => task.right.includes(cardOf(move)));
        const others = moves.filter((move) => !right.includes(move) && !task.wrong?.[cardOf(move)]);
        const later = right.flatMap((move) => search(play(position, move), rest));
        return [...(right.length ? [] : [task.ask]), ...others, ...later];
    }
    return [...RULE_SETS.values()].flatMap((rules) =>
        stepsOf(rules).flatMap((step) => search(startOf(step, rules), step.tasks)));
}"""


def is_easy(pupil):
    expect(pupil.page.locator("#proof")).to_have_text("Winnable · Easy")


def play_through(pupil, look=lambda: None):
    for number, (title, moves) in enumerate(STEPS.items(), 1):
        expect(pupil.panel("Lesson").get_by_role("heading")).to_have_text(title)
        for move in moves:
            look()
            pupil.tap(move)
        look()
        pupil.press("Next" if number < len(STEPS) else "Play an easy game")
    expect(pupil.panel("Lesson")).to_have_count(0)


def test_offline_on_a_phone_a_newcomer_is_taught_and_dealt_an_easy_game(offline_pupil):
    pupil = offline_pupil("")
    is_easy(pupil)
    pupil.press("Teach me")
    play_through(pupil)
    is_easy(pupil)
    pupil.press("Warn me")
    assert '"warnHopeless":true' in pupil.stored("settings")["scorpion.settings"]
    pupil.tap("deal")
    assert (pupil.moves(), pupil.stored("result"), pupil.stored("assisted")) == (1, {}, {})


def test_it_fits_the_smallest_phone_and_gives_up_no_game(new_pupil):
    pupil = new_pupil(viewport={"width": 320, "height": 568}).plays(DEAL, "JC-5")
    pupil.press("More", "First lesson")
    panel = pupil.panel("Lesson")

    def look():
        for each in panel.locator(".story, button:visible").all():
            expect(each).to_be_in_viewport(ratio=0.99)
        if pupil.stock().is_visible():
            assert accessibility_violations(pupil.page) == []

    play_through(pupil, look)
    assert not pupil.stored("result")
    pupil.visit("Recent games").get_by_role("button", name="Resume").click()
    pupil.sees(DEAL.play("JC-5"))


def test_wrong_moves_are_explained_and_skipping_returns_to_the_game(pupil):
    pupil.plays(DEAL, "JC-5").press("More", "First lesson")
    panel = pupil.panel("Lesson")
    expect(panel).to_contain_text("1 of 6")
    pupil.wait_for_grades()
    stored = pupil.stored()
    pupil.tap("7S")
    pupil.hears("The 7 of spades goes only on the 8 of spades, which is not here.")
    pupil.page.keyboard.press("Control+z")
    pupil.makes("7H-4")
    pupil.press("Next", "Show me")
    pupil.points_at("8S")
    pupil.drag("8S-5")
    pupil.press("Next")
    before = pupil.position()
    pupil.drag("3H-5")
    expect(panel).to_contain_text("that turns nothing over")
    assert (pupil.position(), pupil.stored()) == (before, stored)
    pupil.press("Skip lesson")
    pupil.sees(DEAL.play("JC-5"))
    pupil.makes("9H-1")
    assert pupil.moves() == 2


def test_on_the_wasp_page_it_teaches_wasp_and_survives_a_reload(pupil):
    pupil.open("wasp/").press("Teach me")
    for title, [card] in list(STEPS.items())[:3]:
        pupil.is_told(title)
        pupil.tap(card)
        pupil.press("Next")
    pupil.is_told("Use a space")
    pupil.reload()
    pupil.is_told("Use a space")
    pupil.tap("9H")
    pupil.tap("8D")
    expect(pupil.story()).to_contain_text("any card may go into a space")
    pupil.press("Skip lesson")
    pupil.reload()
    pupil.tap("deal")
    assert pupil.moves() == 1


def test_every_legal_move_is_asked_for_or_explained(page):
    page.goto("blank.html")
    assert page.evaluate(UNFORESEEN) == []
