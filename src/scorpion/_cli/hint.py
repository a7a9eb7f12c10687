"""`scorpion hint`"""

from pathlib import Path

import click

from .._analysis import hints
from .._game.rule_sets import Rules
from .._text.reading import read_layouts
from . import options
from .arguments import lines_of
from .terminal import as_sentence, note, print_json


@click.command(
    short_help="Suggest moves, without looking at hidden cards.", epilog=options.FILE_HELP
)
@options.file
@options.fallback_rules
@options.as_json
def hint(file: Path | None, rules: Rules | None, as_json: bool) -> None:
    """Suggest moves, best first, without looking at face-down cards or the stock."""
    for index, layout in enumerate(read_layouts(lines_of(file), rules, note)):
        advice = hints.hint(layout.view())
        if as_json:
            print_json(advice)
            continue
        lines = [f"{each.move!s:<5} {each.reason}" for each in advice.hints]
        if advice.hints and (instead_of := advice.hints[0].instead_of):
            lines += ["", f"Avoid {instead_of.move}: {instead_of.sentence}"]
        if advice.hopeless:
            cause = [as_sentence(advice.knot.sentence)] if advice.knot else []
            lines[:0] = ["The visible cards prove that this game cannot be won.", *cause]
        elif layout.is_known and layout.position().is_won:
            lines = ["This game is won."]
        print("\n" * bool(index) + "\n".join(lines or ["No move helps."]), flush=True)
