"""What the engine has to say: a code, with the cards and numbers that go into its sentence."""

from enum import IntEnum, auto

import numpy as np

from .jit import Record, kernel, list_of, record

MOST_CARDS = 5
STATEMENT = record(code=np.uint8, cards=list_of(np.uint8, MOST_CARDS), numbers=list_of(np.int32, 2))


class Code(IntEnum):
    HINT_ONLY_MOVE = auto()
    HINT_DEALS = auto()
    HINT_DEAL_NOW = auto()
    HINT_NO_GAIN = auto()
    HINT_WINS = auto()
    HINT_FINISHES_RUN = auto()
    HINT_TURNS_CARD = auto()
    HINT_EMPTIES = auto()
    HINT_EMPTIES_AGAIN = auto()
    HINT_BEFORE_DEAL = auto()
    HINT_BEST_KING = auto()
    HINT_BEST_CARD = auto()

    KNOT_ON_OWN_HOME = auto()
    KNOT_CROSSED_PAIR = auto()
    KNOT_LIES_UNDER = auto()
    KNOT_NEEDS = auto()
    KNOT_NEEDS_FACE_DOWN = auto()
    KNOT_CARRIES_HOME = auto()
    KNOT_PAIR = auto()
    KNOT_RING = auto()
    KNOT_NO_SPACE = auto()

    FINDING_WON = auto()
    FINDING_STILL_WINNABLE = auto()
    FINDING_UNSURE_WHERE = auto()
    FINDING_UNSURE_WHETHER = auto()
    FINDING_NEVER_WINNABLE = auto()
    FINDING_ALL_KNOWN = auto()
    FINDING_SAME_AS_HINT = auto()
    FINDING_NONE_BETTER = auto()
    FINDING_BETTER_ODDS = auto()

    CAUSE_DEAL_COVERED = auto()
    CAUSE_DEAL_TOOK_SPACE = auto()
    CAUSE_WRONG_KING = auto()
    CAUSE_LAST_SPACE = auto()
    CAUSE_SPENT_SPACE = auto()
    CAUSE_BURIED = auto()
    CAUSE_BURIED_FACE_DOWN = auto()
    CAUSE_DEAL_WILL_COVER = auto()
    CAUSE_WILL_LACK_SPACE = auto()
    CAUSE_DEALT_ON_OWN_HOME = auto()
    CAUSE_DEALT_BLOCKED = auto()
    CAUSE_WILL_BE_BURIED = auto()
    CAUSE_DEAL_WILL_BURY = auto()
    CAUSE_LEFT_TO_THE_DEAL = auto()

    WALL_KING = auto()
    WALL_STAYS = auto()
    WALL_NEEDS = auto()
    WALL_NEEDS_NO_SPACE = auto()
    WALL_EACH_WAITS = auto()
    WALL_NEVER_PARTED = auto()
    WALL_PARTED_BY = auto()
    WALL_PARTED_BY_A_KING = auto()
    WALL_PARTED_BY_A_SPACE = auto()
    WALL_NO_SPACE_FOR = auto()
    WALL_NEVER_HOME = auto()
    WALL_KING_LEFT = auto()
    WALL_NO_OTHER_WAY = auto()
    WALL_KEEPS_SPACE = auto()
    WALL_STILL_NEVER_HOME = auto()
    WALL_STILL_KING_LEFT = auto()

    @property
    def key(self) -> str:
        """The key of its sentence in the language files: hint.only_move."""
        return self.name.lower().replace("_", ".", 1)


@kernel
def say(statement: Record, code: Code) -> None:
    statement.code = code.value
    statement.cards.length = statement.numbers.length = 0


@kernel
def say_of(statement: Record, code: Code, cards: tuple[int, ...]) -> None:
    say(statement, code)
    for card in cards:
        append(statement.cards, card)


@kernel
def append(numbers: Record, number: int) -> None:
    numbers.items[numbers.length] = number
    numbers.length += 1


@kernel
def appended(records: Record) -> Record:
    """A new last item of this list, for the caller to fill in."""
    records.length += 1
    return records.items[records.length - 1]
