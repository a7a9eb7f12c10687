"""Card forms, plurals and typed layouts, in small languages that these tests define."""

import pytest

from scorpion import deal


def ranks(**letters):
    return {f"card.rank.{rank}": {"letter": each, "name": each} for rank, each in letters.items()}


def suits(keys):
    pairs = zip("CDHS", keys, strict=True)
    return {f"card.suit.{suit}": {"key": key, "name": key} for suit, key in pairs}


GERMAN = ranks(J="B", Q="D") | suits("TKHP") | {"editor.column_word": "Spalte"}
FRENCH = ranks(J="V", Q="D", K="R") | suits("TKCP") | {"common.stock": "Pioche"}
SPANISH = suits("TDCP")
READ = """async (text) => {
    const { readTyped } = await import("./screens/editor/own-letters.js");
    const { writePosition } = await import("./game/notation.js");
    try {
        const { position, notes } = readTyped(text, "scorpion");
        return [writePosition(position), notes.at(-1)];
    } catch (error) {
        return error.message;
    }
}"""
TYPE = """async (text) => {
    const { Draft } = await import("./screens/editor/draft.js");
    const { columns, stock } = (await import("./game/notation.js")).readPosition(text);
    return new Draft([...columns, { down: stock, up: [] }]).text();
}"""
SAY = """async ([key, values]) => {
    const { sentence } = await import("./locales/sentences.js");
    const { inWords, withCards } = await import("./ui/small-cards.js");
    return [withCards(sentence(key, values)).textContent, inWords(sentence(key, values))];
}"""
LOW = "10{0} 9{0} 8{0} 7{0} 6{0} 5{0} 4{0} 3{0} 2{0}"


@pytest.fixture
def speaking(page):
    def open_with(entries):
        page.goto("blank.html")
        page.evaluate("entries => { Object.assign(sentences, entries) }", entries)
        return page

    return open_with


def one_suit(courts, suit):
    """All but the Ace in column 1."""
    cards = " ".join(rank + suit for rank in courts)
    return f"1: {cards} {LOW.format(suit)}\n2: A{suit}\n3: -\n4: -\n5: -\n6: -\n7: -"


def position_of(suit):
    cards = " ".join(rank + suit for rank in "KQJT98765432")
    return f"scorpion {cards} / A{suit} / / / / / /"


def test_a_card_takes_its_gender_and_case(speaking):
    page = speaking({
        "card.name": "{suit}-{rank}",
        "card.suit.H": {"name": "Herz"},
        "card.rank.T": {"letter": "10", "name": "Zehn", "gender": "f"},
        "card.rank.J": {"letter": "B", "name": "Bube", "gender": "m", "oblique": "Buben"},
        "card.form.nom": {"m": "der {card}", "f": "die {card}"},
        "card.form.acc": {"m": "den {card:oblique}", "f": "die {card}"},
        "card.form.rel": {"m": "der", "f": "die"},
        "fits": "{card:Nom} passt auf {home:acc}, {home:rel} frei ist.",
    })  # fmt: skip
    assert page.evaluate(SAY, ["fits", {"card": "TH", "home": "JH"}]) == [
        "Die 10♥ passt auf den B♥, der frei ist.",
        "Die Herz-Zehn passt auf den Herz-Buben, der frei ist.",
    ]


def test_plurals_and_numbers_follow_the_language(speaking):
    days = {"one": "{count} jour", "other": "{count} jours"}
    page = speaking({"language.locale": "fr-FR", "days": days})
    said = [page.evaluate(SAY, ["days", {"count": count}])[0] for count in (0, 2, 1_000_000)]
    assert said == ["0 jour", "2 jours", "1\u202f000\u202f000 jours"]


@pytest.mark.parametrize("language", [GERMAN, FRENCH, SPANISH], ids=["de", "fr", "es"])
def test_a_whole_deal_is_read_in_either_language(speaking, language):
    page, position = speaking(language), str(deal(5))
    own = page.evaluate(TYPE, position)
    assert "7P" in own
    assert page.evaluate(READ, own)[0] == position
    assert page.evaluate(READ, f"Stuck at\n{position}") == [
        position,
        "The suits were read as C for clubs, D for diamonds, H for hearts and S for spades.",
    ]


def test_d_is_a_queen_before_a_suit_and_diamonds_after_a_rank(speaking):
    page = speaking(GERMAN)
    for courts, suit in [("KDB", "D"), ("KDB", "K"), ("KDB", "♦"), ("KQJ", "D"), ("kdb", "k")]:
        assert page.evaluate(READ, one_suit(courts, suit))[0] == position_of("D")


def test_a_letter_with_two_meanings_is_the_languages_own_and_the_player_is_told(speaking):
    assert speaking(FRENCH).evaluate(READ, one_suit("RDV", "C")) == [
        position_of("H"),
        "The suits were read as T for clubs, K for diamonds, C for hearts and P for spades.",
    ]


def test_errors_quote_the_players_own_letters(speaking):
    page = speaking(FRENCH)
    # A missing card was not typed, so it is drawn.
    drawn = "\ue000QH\ue001"
    assert (
        page.evaluate(READ, one_suit("RV", "C")) == f"Lines 1 to 7: One card is missing: {drawn}."
    )
    assert page.evaluate(READ, one_suit("RDDV", "C")) == "Line 1: DC appears more than once."
    mixed = page.evaluate(READ, "1: 7P 7C\n2: 7H")
    assert mixed.startswith("Line 2: 7P has this language's letters, but 7H has the English ones.")
