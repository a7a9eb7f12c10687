"""Show me goes on with the story that the step before it began."""

from itertools import islice

from browser.coach.steps import CARD_NAME, explained_losses
from support.positions import rows

_WORDS = """async (games) => {
    const { review } = await import("./engine/api.js");
    const { readPosition } = await import("./game/notation.js");
    const { aboutLoss } = await import("./screens/coach/cause-words.js");
    const { lossOf, verdictOf } = await import("./screens/coach/review-steps.js");
    const { lineFrom } = await import("./screens/shared/known-line.js");
    const { withCards } = await import("./ui/small-cards.js");
    const all = [];
    for (const [start, moves] of games) {
        const line = lineFrom(readPosition(start), moves);
        const found = await review(line.positions[0], moves, { parts: ["finding"] });
        const screens = [verdictOf(found, line), aboutLoss(lossOf(found, line))];
        all.push(screens.map(({ text }) => withCards(text).textContent));
    }
    return all;
}"""


def words_about(page, games):
    """For each game, the words of the losing move's step and those of Show me."""
    page.goto("blank.html")
    return page.evaluate(_WORDS, [[str(start), list(map(str, moves))] for start, moves in games])


def test_show_me_names_the_unlucky_card_again_and_five_cards_at_most(page):
    games = [(start, moves) for start, moves, _ in islice(explained_losses("scorpion"), 60)]
    unlucky = 0
    for step, cause in words_about(page, games):
        assert len(CARD_NAME.findall(cause)) <= 5
        for card in CARD_NAME.findall(step.partition("You could not have known")[2]):
            assert card in cause
            unlucky += 1
    assert unlucky >= 10


def test_show_me_says_how_the_move_led_to_the_damage(page):
    cases = list(rows("explained-losses.tsv"))
    said = words_about(page, [(position, [move]) for position, move, *_ in cases])
    for (*_, in_step, in_cause), (step, cause) in zip(cases, said, strict=True):
        assert in_step in step
        assert in_cause in cause
