"""The words, patterns and limits of `vocabulary.json`, which the page's reader shares.

A pattern is a regular expression, or a list of its pieces, in the syntax that Python and
JavaScript have in common. It may not look behind, which Safari 15 cannot do. In it, `{name}`
stands for another pattern, and `(?<name>…)` is a named group.
"""

import json
import re
from functools import cache
from pathlib import Path

from ..._game.rule_sets import HOUSE_RULE_NAMES, VARIANTS

VOCABULARY = json.loads(Path(__file__).with_name("vocabulary.json").read_bytes())


def _any_of(names: list[str]) -> str:
    """Capitals are listed too, since only ASCII letters match in either case."""
    return "|".join(dict.fromkeys(each for name in names for each in (name, name.upper())))


_SOURCES: dict[str, str | list[str]] = {
    **VOCABULARY["patterns"],
    **{suffix: _any_of(names) for suffix, names in HOUSE_RULE_NAMES.items()},
    "game_name": _any_of([name.split()[0] for each in VARIANTS.values() for name in each.names]),
}


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Letters match in either case, and \\w and \\b know only ASCII, as in JavaScript."""
    return re.compile(_expanded(name).replace("(?<", "(?P<"), re.I | re.A)


def _expanded(name: str) -> str:
    source = "".join(_SOURCES[name])
    return re.sub(r"\{([a-z_]+)\}", lambda part: f"(?:{_expanded(part[1])})", source)
