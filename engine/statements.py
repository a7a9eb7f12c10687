"""What the engine has to say: a code, with the cards and numbers that go into its sentence."""

from enum import IntEnum, auto
from typing import Annotated

from .jit import kernel
from .structs import Int32, List, Struct, UInt8, append

MOST_CARDS = 5


class Statement(Struct):
    code: UInt8
    cards: Annotated[List[UInt8], MOST_CARDS]
    numbers: Annotated[List[Int32], 2]


class Code(IntEnum):
    # These say why a hint is good (player/payoffs.py).
    HINT_ONLY_MOVE = auto()
    HINT_DEALS = auto()
    HINT_DEAL_NOW = auto()
    HINT_NO_GAIN = auto()
    HINT_WINS = auto()
    HINT_FINISHES_RUN = auto()
    HINT_TURNS_CARD = auto()
    HINT_EMPTIES = auto()
    HINT_BEFORE_DEAL = auto()
    HINT_LETS = auto()
    HINT_FIRST = auto()
    HINT_ALSO = auto()

    # These warn against a mistake, say what is wrong with it, and name a rule (coach/objection.py).
    MISTAKE_NOT_CARD = auto()
    MISTAKE_NOT_COLUMN = auto()
    MISTAKE_NOT_DEAL = auto()
    MISTAKE_BURIES = auto()
    MISTAKE_RIDER_BURIES = auto()
    MISTAKE_BURIES_NEXT = auto()
    MISTAKE_BURIES_NEXT__ITSELF = auto()
    MISTAKE_OVER_FACE_DOWN = auto()
    MISTAKE_LEAVES_TO_DEAL = auto()
    MISTAKE_DEAL_COVERS = auto()
    MISTAKE_DEAL_FILLS = auto()
    MISTAKE_FILLER_LETS = auto()
    MISTAKE_FILLER_LETS__RIDER = auto()
    MISTAKE_FILLER_TURNS = auto()
    MISTAKE_WRONG_FILLER = auto()
    MISTAKE_OTHER_FILLER = auto()
    MISTAKE_SPACE_TOO_SOON = auto()
    MISTAKE_SPACE_BEFORE_DEAL = auto()
    MISTAKE_OTHER_SPACE = auto()
    MISTAKE_OTHER_LETS = auto()
    MISTAKE_OTHER_TURNS = auto()
    MISTAKE_OTHER_FIRST = auto()
    MISTAKE_DEAL_FIRST = auto()
    MISTAKE_DEAL_FIRST__CARRY = auto()
    MISTAKE_DEAL_FIRST__FREES = auto()
    RULE_RIDERS = auto()
    RULE_HOME = auto()
    RULE_HIDDEN = auto()
    RULE_DEAL = auto()
    RULE_KING = auto()
    RULE_SPACE = auto()
    RULE_CHAINS = auto()

    # These say how the cards of a knot wait for each other (player/knots.py).
    KNOT_ON_OWN_HOME = auto()
    KNOT_CROSSED_PAIR = auto()
    KNOT_LIES_UNDER = auto()
    KNOT_NEEDS = auto()
    KNOT_NEEDS_FACE_DOWN = auto()
    KNOT_CARRIES_HOME = auto()
    KNOT_PAIR = auto()
    KNOT_RING = auto()
    KNOT_NO_SPACE = auto()

    # These give a review's judgement of the game (coach/blame.py).
    FINDING_WON = auto()
    FINDING_STILL_WINNABLE = auto()
    FINDING_UNSURE_WHERE = auto()
    FINDING_UNSURE_WHETHER = auto()
    FINDING_NEVER_WINNABLE = auto()
    FINDING_ALL_KNOWN = auto()
    FINDING_SAME_AS_HINT = auto()
    FINDING_NONE_BETTER = auto()
    FINDING_SMALL_RISK = auto()
    FINDING_BETTER_ODDS = auto()
    FINDING_TURNED_UP = auto()
    FINDING_LAY_OUT_OF_REACH = auto()
    FINDING_LAY_FACE_DOWN = auto()
    FINDING_LAY_IN_STOCK = auto()
    FINDING_LAY_BADLY = auto()

    # These name the damage that the losing move did (coach/damage.py). What follows two
    # underscores picks a wording, and is no part of the cause's `kind`.
    CAUSE_DEAL_COVERED = auto()
    CAUSE_DEAL_TOOK_SPACE = auto()
    CAUSE_WRONG_KING = auto()
    CAUSE_WRONG_KING__LETS = auto()
    CAUSE_WRONG_KING__TURNS = auto()
    CAUSE_LAST_SPACE = auto()
    CAUSE_LAST_SPACE__LETS = auto()
    CAUSE_LAST_SPACE__TURNS = auto()
    CAUSE_SPENT_SPACE = auto()
    CAUSE_BURIED = auto()
    CAUSE_BURIED__RIDER = auto()
    CAUSE_BURIED_FACE_DOWN = auto()
    CAUSE_BURIED_FACE_DOWN__RIDER = auto()
    CAUSE_STAYS_BURIED = auto()
    CAUSE_DEAL_WILL_COVER = auto()
    CAUSE_WILL_LACK_SPACE = auto()
    CAUSE_DEALT_ON_OWN_HOME = auto()
    CAUSE_DEALT_BLOCKED = auto()
    CAUSE_WILL_BE_BURIED = auto()
    CAUSE_WILL_BE_BURIED__RIDER = auto()
    CAUSE_DEAL_WILL_BURY = auto()
    CAUSE_LEFT_TO_THE_DEAL = auto()
    CAUSE_LEFT_TO_THE_DEAL__STUCK = auto()
    CAUSE_LEFT_TO_THE_DEAL__NEEDED = auto()
    CAUSE_LEFT_BEHIND = auto()
    CAUSE_LEFT_BEHIND__STUCK = auto()

    # These say why nothing can repair that damage (coach/blocking_proof.py).
    WALL_KING = auto()
    WALL_STAYS = auto()
    WALL_NEEDS = auto()
    WALL_NEEDS__BLOCKER = auto()
    WALL_NEVER_PARTED = auto()
    WALL_PARTED_BY = auto()
    WALL_PARTED_BY_A_KING = auto()
    WALL_PARTED_BY_A_SPACE = auto()
    WALL_NO_SPACE = auto()
    WALL_NEVER_HOME = auto()
    WALL_KING_LEFT = auto()
    WALL_NO_OTHER_WAY = auto()
    WALL_KEEPS_SPACE = auto()

    @property
    def key(self) -> str:
        """The key of this code's sentence in the language files, such as `hint.only_move`."""
        return self.name.lower().replace("_", ".", 1).replace("__", ".")


@kernel
def set_statement(statement: Statement, code: Code) -> None:
    """Make this a statement with no cards or numbers."""
    statement.code = code.value
    statement.cards.length = statement.numbers.length = 0


@kernel
def set_statement_about(statement: Statement, code: Code, cards: tuple[int, ...]) -> None:
    set_statement(statement, code)
    for card in cards:
        append(statement.cards, card)
