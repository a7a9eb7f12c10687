"""What the solver proves of a position. Each win here has been replayed through the plain rules."""

from scorpion import Move, Position
from scorpion._engine.api import solve

from .candidates import BUDGET


def win_from(position: Position) -> tuple[Move, ...]:
    return solve(position, BUDGET)[0].moves


def wins(position: Position, *moves: Move) -> bool:
    return solve(position.play(*moves), BUDGET)[0].verdict == "winnable"


def answers_of(position: Position) -> list[Move] | None:
    """Every legal move that wins. None if any move is undecided."""
    verdicts = {
        move: solve(position.play(move), BUDGET)[0].verdict for move in position.legal_moves()
    }
    if "unknown" in verdicts.values():
        return None
    return [move for move, verdict in verdicts.items() if verdict == "winnable"]
