"""`scorpion review`"""

from collections.abc import Iterator
from pathlib import Path

import click

from .._analysis.review import Cause, Choice, Finding, Review
from .._analysis.review import review as review_game
from .._game.errors import ScorpionError
from .._game.moves import Move
from .._game.rule_sets import Rules
from .._game.rules import Position
from .._game.terms import ALL_PARTS, USUAL_PARTS
from .._text.reading import read_game, read_moves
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
@click.option("--choices", is_flag=True, help="Also grade each move that was a real choice.")
@options.fallback_rules
@options.as_json
def review(
    file: Path | None, moves: str | None, choices: bool, rules: Rules | None, as_json: bool
) -> None:
    """Find where a game was lost, and why, from its first position and its moves."""
    start, played = read_game(lines_of(file), rules, note)
    if played and moves is not None:
        raise ScorpionError("The text has moves already: give them there or with --moves.")
    played = played or read_moves(moves or "")
    with working("Reviewing"):
        found = review_game(start, played, ALL_PARTS if choices else USUAL_PARTS)
    if as_json:
        print_json(found)
    else:
        _print_review(found, played)


def _print_review(found: Review, played: list[Move]) -> None:
    print(*_timeline(found, played), "", sep="\n")
    if found.choices is not None:
        print(*_choices(found, found.choices, played), "", sep="\n")
    if found.losing_move is not None:
        print(f"Move {found.losing_move + 1}, {played[found.losing_move]}, lost the game.")
    if found.finding:
        _print_finding(found.finding, played, found.losing_move)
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


def _choices(found: Review, choices: tuple[Choice, ...], played: list[Move]) -> Iterator[str]:
    right = sum(choice.grade != "mistake" for choice in choices)
    total = counted(len(choices), "choice")
    yield f"You got {right} of {total} right." if choices else "No move was a real choice."
    for choice in choices:
        remark = f"Better: {choice.better}." if choice.better else ""
        if choice.grade == "mistake" and found.verdicts[choice.index + 1] == "winnable":
            remark += " It lowered your chances, but did not lose."
        row = f"{choice.index + 1:>4} {played[choice.index]!s:<6} {choice.grade:<8}{remark}"
        yield row.rstrip()


def _print_finding(finding: Finding, played: list[Move], losing_move: int | None) -> None:
    if finding.position:
        print(f"Before it:\n  {finding.position}")
    print_prose(f"{_HEADLINES[finding.kind]}. {finding.sentence}")
    if finding.better_move:
        print(f"Better, on what could be seen: {finding.better_move}")
    if finding.winning_move:
        print(f"Wins, as the cards really lay: {finding.winning_move}")
    if finding.cause and finding.position and losing_move is not None:
        _print_cause(finding.cause, finding.position, played[losing_move])
    elif finding.cause:
        print_prose(f"Why it is lost: {finding.cause.sentence}")
    elif finding.knot:
        print_prose(f"Why it is lost: {as_sentence(finding.knot.sentence)}")
    elif finding.kind in ("mistake", "bad_luck", "never_winnable"):
        print_prose("Every way of playing on gets stuck, for reasons too tangled to put briefly.")


def _print_cause(cause: Cause, before: Position, losing: Move) -> None:
    is_later = cause.position != before.play(losing)
    line = " ".join(map(str, cause.line))
    print_prose(f"After {losing}, playing on with {line}:" if is_later else f"After {losing}:")
    print(f"  {cause.position}")
    print_prose(f"Why it is lost: {cause.sentence}")
    if line and not is_later:
        print_prose(f"To see it, play on with: {line}")
