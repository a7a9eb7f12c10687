"""`scorpion review`"""

from collections.abc import Iterator
from pathlib import Path

import click

from .._analysis.review import Finding, Review
from .._analysis.review import review as review_game
from .._game.errors import ScorpionError
from .._game.moves import Move
from .._game.rule_sets import Rules
from .._text.reading import read_game, read_moves
from .._text.sentences import sentence
from . import options
from .arguments import lines_of
from .progress import working
from .terminal import as_sentence, counted, note, print_json, print_moves, print_prose

_BAR = 20
_HEADLINES = {
    "won": "Won",
    "still_winnable": "Still winnable",
    "mistake": "A mistake",
    "bad_luck": "Bad luck",
    "never_winnable": "Never winnable",
    "undecided": "Undecided",
}


@click.command(short_help="Find where a game was lost, and why.", epilog=options.FILE_HELP)
@options.file
@click.option("--moves", help="As in '7H-3 deal'. They may follow the layout in the file instead.")
@options.fallback_rules
@options.as_json
def review(file: Path | None, moves: str | None, rules: Rules | None, as_json: bool) -> None:
    """Find where a game was lost, and why, from its first position and its moves."""
    start, played = read_game(lines_of(file), rules, note)
    if played and moves is not None:
        raise ScorpionError("The text has moves already: give them there or with --moves.")
    played = played or read_moves(moves or "")
    with working("Reviewing"):
        found = review_game(start, played)
    if as_json:
        print_json(found)
    else:
        _print_review(found, played)


def _print_review(found: Review, played: list[Move]) -> None:
    print(*_timeline(found, played), "", sep="\n")
    if found.losing_move is not None:
        print(f"Move {found.losing_move + 1}, {played[found.losing_move]}, lost the game.")
    if found.finding:
        for line in _explanation(found.finding):
            print_prose(line)
    if found.par:
        standing = "proven shortest" if found.par.proven else "the shortest known"
        print(
            f"Par is {counted(len(found.par.moves), 'move')} ({standing}); you made {len(played)}:"
        )
        print_moves(found.par.moves)


def _timeline(found: Review, played: list[Move]) -> Iterator[str]:
    yield "Move        Position    Chances, from what could be seen"
    steps = zip(["start", *played], found.verdicts, found.chances or [], strict=True)
    for number, (move, verdict, chance) in enumerate(steps):
        bar = "#" * round(chance * _BAR)
        mark = "<- lost here" if number - 1 == found.losing_move else ""
        row = f"{number or '':>4} {move!s:<6} {verdict:<10} {chance:5.0%} {bar:<{_BAR}} {mark}"
        yield row.rstrip()


def _explanation(finding: Finding) -> Iterator[str]:
    yield f"{_HEADLINES[finding.kind]}. {finding.sentence}"
    if finding.better_move:
        yield f"Better, on what could be seen: {finding.better_move}"
    if finding.winning_move:
        yield f"Keeps the win, as the cards really lay: {finding.winning_move}"
    if finding.cause:
        yield f"Why it is lost: {finding.cause.sentence}"
        if finding.cause.line:
            yield f"To see it, play on with: {' '.join(map(str, finding.cause.line))}"
    elif finding.knot:
        yield f"Why it is lost: {as_sentence(finding.knot.sentence)}"
    elif finding.kind in ("mistake", "bad_luck", "never_winnable"):
        yield sentence("cause.none")
