"""Writes seeded positions in the many ways that people and programs do, and damages them."""

import json
import random
from itertools import zip_longest
from typing import NamedTuple

from scorpion import deal
from scorpion._game.rule_sets import RULE_SETS

MARKS = ["_{}", "_{}", "<{}>", "[{}]", "({})", "*{}", "{}*", "lower", "bar", "none", "unknown"]
UNKNOWNS = ["__", "?", "??", "xx", "X", "#", "##", "🂠", "[?]", "[]", "*"]
LABELS = ["", "", "", "{}: ", "{}. ", "Column {}: ", "Pile {} - ", "{}\t", ": "]
HEADINGS = [None, "1234567", "ABCDEFG", [f"Col {number}" for number in range(1, 8)]]
NOISE = [*' \n\t/_-:?#|,;()[]<>{}*"180ATKSHx♥é\0', "\n\n", "Stock:", "wasp", "🂡", "🙂", "10"]


class Form(NamedTuple):
    text: str
    rules: str | None
    position: str


def position_in_play(chance):
    """Fresh, under way, or with suits taken away as if they had lifted."""
    start = deal(chance.randrange(1, 10**6), chance.choice(list(RULE_SETS)))
    for _ in range(chance.choice([0, 0, 1, 5, 15, 40])):
        if moves := start.legal_moves():
            start = start.play(chance.choice(moves))
    piles = [part.split() for part in str(start).partition(" ")[2].split("/")]
    if not (start.stock or start.rules.runs_stay) and chance.random() < 0.5:
        lifted = chance.sample("CDHS", chance.randint(1, 3))
        piles = [[card for card in pile if card[-1] not in lifted] for pile in piles]
        piles = [[*pile[:-1], pile[-1].lstrip("_")] if pile else [] for pile in piles]
    return str(start.rules), piles


def random_form(chance: random.Random) -> Form:
    rules, piles = position_in_play(chance)
    write = chance.choice([across, across, sheet, aligned])
    marks = [mark for mark in MARKS if mark != "bar" or write is across]
    mark = chance.choice(marks if is_fresh(piles) else [m for m in marks if m != "none"])
    if mark == "unknown":
        piles = [["__" if card[0] == "_" else card for card in pile] for pile in piles]
    *columns, stock = spelt(chance, piles, mark)
    text = write(chance, columns, stock)
    if chance.random() < 0.05 and mark == "_{}":
        text = json.dumps({"columns": columns, "stock": stock}, indent=chance.choice([None, 1]))
    title = chance.choice(["", "", "Stuck on this one\n\n", f"{rules}\n", f"My {rules} game\n"])
    position = " ".join([rules, *" / ".join(map(" ".join, piles)).split()])
    return Form(title + text, None if rules in title else rules, position)


def is_fresh(piles):
    down = sum(card[0] == "_" for pile in piles for card in pile)
    return [len(pile) for pile in piles] == [7] * 7 + [3] and down in (12, 15)


def spelt(chance, piles, mark):
    letters = {"T": chance.choice(["T", "10"])}
    if mark != "lower":
        letters |= dict(zip("CDHS", chance.choice(["CDHS", "cdhs", "♣♦♥♠"]), strict=True))
    unknown = chance.choice(UNKNOWNS)

    def word(card, following):
        name = card.lstrip("_").translate(str.maketrans(letters))
        if card == "__" or card[0] != "_" or mark == "none":
            return unknown if card == "__" else name
        if mark == "bar":
            return name + " |" * (following[:1] not in ("_", ""))
        return name.lower() if mark == "lower" else mark.format(name)

    return [[word(*pair) for pair in zip_longest(pile, pile[1:], fillvalue="")] for pile in piles]


def with_stock(chance, lines, stock):
    line = [chance.choice(["Stock: ", "Talon: ", "Reserve\t"]) + " ".join(stock)] if stock else []
    return "\n".join(chance.choice([line + lines, lines + line, [*lines, "", *line]]))


def across(chance, columns, stock):
    label, gap = chance.choice(LABELS), chance.choice([" ", " ", ", ", "\t", "  "])
    lines = [label.format(n) + (gap.join(pile) or "-") for n, pile in enumerate(columns, 1)]
    return with_stock(chance, lines, stock)


def grid(chance, columns, stock):
    """The rows of a table, and the stock if it is not one of its columns."""
    beside = bool(stock) and chance.random() < 0.3
    rows = [list(row) for row in zip_longest(*columns, *[stock] * beside, fillvalue="")]
    headings = chance.choice(HEADINGS)
    top = [[*headings, *["Stock"] * beside]] if headings else []
    if chance.random() < 0.3:
        top, rows = [["", *row] for row in top], [[str(n), *r] for n, r in enumerate(rows, 1)]
    return top + rows, [] if beside else stock


def sheet(chance, columns, stock):
    rows, stock = grid(chance, columns, stock)
    gap = chance.choice(["\t", ",", ";", " | "])
    lines = [f"| {gap.join(row)} |" if "|" in gap else gap.join(row) for row in rows]
    if "|" in gap:
        lines.insert(1, "|---" * len(rows[0]) + "|")
    return with_stock(chance, lines, stock)


def aligned(chance, columns, stock):
    rows, stock = grid(chance, columns, stock)
    width = max(len(cell) for row in rows for cell in row) + chance.randint(1, 3)
    pad, filler = chance.choice([str.ljust, str.rjust]), chance.choice(["", "", "-"])
    lines = ["".join(pad(cell or filler, width) for cell in row).rstrip() for row in rows]
    return with_stock(chance, lines, stock)


def reordered_form(chance):
    """A table whose piles stand in any order, each under its heading."""
    rules, piles = position_in_play(chance)
    words = chance.choice(["Column {}", "{}", "Spalte {}", "Kolom {}", "C{}", "#{}"])
    names = [words.format(number) for number in range(1, 8)]
    names = chance.choice([names, names, "ABCDEFG", ["I", "II", "III", "IV", "V", "VI", "VII"]])
    headed = [[name, *pile] for name, pile in zip([*names, "Stock"], piles, strict=True)]
    stock = [] if chance.random() < 0.5 else headed.pop()[1:]
    chance.shuffle(headed)
    rows = [list(row) for row in zip_longest(*headed, fillvalue="")]
    if chance.random() < 0.3:
        rows = [[str(number or ""), *row] for number, row in enumerate(rows)]
    gap, edge, width = chance.choice([(",", "", 0), ("\t", "", 0), ("|", "|", 0), (" ", "", 9)])
    lines = [edge + gap.join(cell.ljust(width) for cell in row) + edge for row in rows]
    position = " ".join([rules, *" / ".join(map(" ".join, piles)).split()])
    return Form(with_stock(chance, lines, stock), rules, position)


def damaged(chance, text):
    for _ in range(chance.randint(1, 3)):
        at, lines = chance.randrange(len(text) + 1), text.split("\n")
        if chance.random() < 0.2:
            lines.insert(chance.randrange(len(lines)), lines.pop(chance.randrange(len(lines))))
            text = "\n".join(lines)
        else:
            text = text[:at] + chance.choice(["", *NOISE]) + text[at + chance.randint(0, 4) :]
    return text
