"""The routes: parse, call, format."""

import secrets

from fastapi import APIRouter

from .._deals import deal, read_deal_number

router = APIRouter()


@router.get("/api/deal")
async def get_deal(rules: str = "scorpion", number: str | None = None) -> dict[str, str]:
    chosen = secrets.randbelow(10**9) + 1 if number is None else read_deal_number(number)
    return {"number": str(chosen), "position": str(deal(chosen, rules))}
