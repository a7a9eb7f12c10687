"""The routes that put a game on the table."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from .._analysis.winnable_deals import fair_number
from .._game.daily import daily, read_date
from .._game.deals import deal, random_number, read_deal_number
from .._game.errors import ScorpionError
from .._game.rule_sets import Rules, read_rules
from .._game.terms import Difficulty
from .._text.reading import read_layout
from . import limits
from .headers import FOR_EVER
from .parameters import RuleSet, Searches
from .problems import documented

router = APIRouter(prefix="/api")


@dataclass
class Deal:
    number: str
    position: str
    difficulty: Difficulty | None


class TypedLayout(BaseModel):
    text: str = Field(max_length=limits.LAYOUT_CHARACTERS, description="As a person would type it.")
    rules: str | None = Field(None, description="The rule set, if the text names none.")


@dataclass
class CleanLayout:
    position: str
    notes: list[str] | None = None


@router.get("/deal", responses=documented(422, 503))
async def get_deal(
    response: Response,
    pool: Searches,
    rules: RuleSet = "scorpion",
    number: Annotated[str | None, Query(description="From 1 to 10^20 - 1.", examples=["1"])] = None,
    winnable: Annotated[bool, Query(description="Pick a deal that good play wins.")] = False,
    difficulty: Annotated[Difficulty | None, Query(description="Implies `winnable`.")] = None,
) -> Deal:
    """A numbered deal, which never changes, or without `number` a random one."""
    rule_set = read_rules(rules)
    if number is not None:
        if winnable or difficulty:
            raise ScorpionError("Ask for a deal by its number or for a winnable one, not both.")
        response.headers["Cache-Control"] = FOR_EVER
        return _dealt(read_deal_number(number), rule_set)
    if not (winnable or difficulty):
        return _dealt(random_number(), rule_set)
    found = await pool.quick.run(lambda: fair_number(rule_set, difficulty))
    return _dealt(found, rule_set, difficulty)


@router.get("/daily", responses=documented(422))
async def get_daily(
    response: Response,
    rules: Annotated[str, Query(description="One of the four games, without house rules.")] = (
        "scorpion"
    ),
    date: Annotated[
        str | None, Query(description="By default, today in UTC.", examples=["2026-03-31"])
    ] = None,
) -> Deal:
    """The deal of a date. Once that date has come, it never changes."""
    rule_set = read_rules(rules)
    today = datetime.now(UTC).date()
    day = today if date is None else read_date(date)
    number, level = daily(day, rule_set)
    if date is not None and day <= today:
        response.headers["Cache-Control"] = FOR_EVER
    return _dealt(number, rule_set, level)


@router.post("/layout", responses=documented(400, 413, 422), response_model_exclude_none=True)
async def post_layout(typed: TypedLayout) -> CleanLayout:
    """A typed layout in clean notation. It may hold unknown cards.

    Where the text could mean something else, `notes` say how it was read.
    """
    rules = None if typed.rules is None else read_rules(typed.rules)
    layout = read_layout(typed.text.splitlines(), rules)
    return CleanLayout(str(layout), layout.notes or None)


def _dealt(number: int, rules: Rules, difficulty: Difficulty | None = None) -> Deal:
    return Deal(str(number), str(deal(number, rules)), difficulty)
