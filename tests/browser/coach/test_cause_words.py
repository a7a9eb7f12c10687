"""Show me goes on with the story that the step before it began."""

from itertools import islice

from browser.coach.steps import CARD_NAME, explained_losses
from support.positions import rows

_WORDS = """async (games) => {
    const { review } = await import("./engine/api.js");
    const { readPosition } = await import("./game/notation.js");
    const { aboutExample, aboutLoss } = await import("./screens/coach/cause-words.js");
    const { lossOf, verdictOf } = await import("./screens/coach/review-steps.js");
    const { lineFrom } = await import("./screens/shared/known-line.js");
    const { withCards } = await import("./ui/small-cards.js");
    const all = [];
    for (const [start, moves] of games) {
        const line = lineFrom(readPosition(start), moves);
        const found = await review(line.positions[0], moves, { parts: ["finding"] });
        const loss = lossOf(found, line);
        const story = aboutLoss(loss);
        const screens = [verdictOf(found, line), story, story.winning ? aboutExample(loss) : story];
        all.push(screens.map(({ text }) => withCards(text).textContent));
    }
    return all;
}"""


def words_about(page, games):
    """For each game, the words of the losing move's step, of Show me, and of the cause's screen."""
    page.goto("blank.html")
    return page.evaluate(_WORDS, [[str(start), list(map(str, moves))] for start, moves in games])


def test_the_unlucky_card_is_named_with_the_cause_and_no_screen_names_six_cards(page):
    games = [(start, moves) for start, moves, _ in islice(explained_losses("scorpion"), 90)]
    unlucky = 0
    for step, show_me, cause in words_about(page, games):
        assert all(len(CARD_NAME.findall(each)) <= 5 for each in (step, show_me, cause))
        if "a move that wins" in step:
            assert "you can still win" in show_me
        for card in CARD_NAME.findall(step.partition("You could not have known")[2]):
            assert card in cause
            unlucky += 1
    assert unlucky >= 10


def test_show_me_says_how_the_move_led_to_the_damage(page):
    cases = list(rows("explained-losses.tsv"))
    said = words_about(page, [(position, [move]) for position, move, *_ in cases])
    for (*_, in_step, in_show_me), (step, show_me, _) in zip(cases, said, strict=True):
        assert in_step in step
        assert in_show_me in show_me
