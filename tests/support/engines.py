"""The engine in a page, asked from Python, and Python's own answers in the same form."""

import json

from scorpion._engine import api
from scorpion._game.cards import Card
from scorpion._game.moves import Move

_CONNECT = """async () => {
    const engine = await import("./engine/api.js");
    const { readPosition } = await import("./game/notation.js");
    const { viewOf } = await import("./game/rules.js");
    const asks = {
        solve: (position) => engine.solve(position),
        grade: (position) => engine.grade(position),
        outlook: (position) => engine.outlook(viewOf(position)),
        hint: (position) => engine.advise(viewOf(position)),
        judge_move: (position, move) => engine.judgeMove(viewOf(position), move),
        review: (position, moves, parts) => engine.review(position, moves, { parts }),
    };
    const ask = (kind, text, ...rest) => asks[kind](readPosition(text), ...rest);
    Object.assign(window, { engine, readPosition, viewOf, ask });
}"""
_ASK_EACH = """async ([kind, json]) => {
    const answers = JSON.parse(json).map((question) => ask(kind, ...question));
    return JSON.stringify(await Promise.all(answers));
}"""


def connect(page, url):
    """Give a blank page the globals `engine`, `readPosition`, `viewOf` and `ask`."""
    page.goto(f"{url}blank.html")
    page.evaluate(_CONNECT)
    return page


def ask_page(page, kind, asked):
    """Each question is a position, and for a review also its moves and parts."""
    return json.loads(page.evaluate(_ASK_EACH, [kind, json.dumps(plain(asked), default=str)]))


def ask_python(kind, position, moves=(), parts=()):
    if kind == "solve":
        return plain(api.solve(position)[0])
    if kind == "grade":
        is_winnable, level = api.grade(position)
        return level or ("luck" if is_winnable else None)
    if kind == "review":
        positions = [position]
        for move in moves:
            positions.append(positions[-1].play(move))
        return plain(api.review(positions, moves, parts))
    return plain(getattr(api, kind)(position.view()))


def plain(value):
    if isinstance(value, Card | Move):
        return str(value)
    if hasattr(value, "_asdict"):
        return {name: plain(each) for name, each in value._asdict().items()}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value
