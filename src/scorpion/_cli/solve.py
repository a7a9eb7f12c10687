"""`scorpion solve`"""

from pathlib import Path

import click

from .._analysis import solver
from .._game.rule_sets import Rules
from .._text.reading import read_layouts
from . import options
from .arguments import lines_of
from .terminal import counted, note, print_json, print_moves


@click.command(epilog=options.FILE_HELP)
@options.file
@options.fallback_rules
@options.seconds
@options.as_json
def solve(file: Path | None, rules: Rules | None, seconds: float, as_json: bool) -> None:
    """Say whether each position can be won, and how."""
    for layout in read_layouts(lines_of(file), rules, note):
        solution = solver.solve(layout.position(), seconds=seconds)
        if as_json:
            print_json(solution)
        elif solution.verdict == "winnable":
            print(f"Winnable in {counted(len(solution.moves), 'move')} ({layout.rules}):")
            print_moves(solution.moves)
        elif solution.verdict == "unwinnable":
            print(f"Unwinnable ({layout.rules}): no sequence of moves wins.", flush=True)
        else:
            advice = "Try more with --seconds."
            print(f"Unknown ({layout.rules}): not settled in {seconds:g} s. {advice}", flush=True)
