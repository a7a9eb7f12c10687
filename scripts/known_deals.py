"""Lists the lowest deal numbers of each level and rule set, for a page that has no engine yet.

Run it again when grading changes: tests/site/test_known_deals.py says so.
"""

from itertools import count
from pathlib import Path

from scorpion import deal
from scorpion._engine.api import grade
from scorpion._game.rule_sets import RULE_SETS

EACH_LEVEL = 16
HEADING = """\
/** Deals with a replayed win, by rule set and level. Written by scripts/known_deals.py. */

/** @type {Record<string, Record<string, string>>} */
export const KNOWN_DEALS = {
"""


def numbers_by_level(rules: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {"easy": [], "medium": [], "hard": []}
    numbers = count(1)
    while any(len(each) < EACH_LEVEL for each in found.values()):
        number = next(numbers)
        if level := grade(deal(number, rules)):
            found[level].append(number)
    return {level: each[:EACH_LEVEL] for level, each in found.items()}


def main() -> None:
    text = HEADING
    for rules in RULE_SETS:
        text += f'  "{rules}": {{\n' if "-" in rules else f"  {rules}: {{\n"
        for level, numbers in numbers_by_level(rules).items():
            text += f'    {level}: "{" ".join(map(str, numbers))}",\n'
        text += "  },\n"
    (Path(__file__).parents[1] / "web/game/known-deals.js").write_text(text + "};\n", "utf-8")


if __name__ == "__main__":
    main()
