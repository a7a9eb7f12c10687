"""Bad input, and input past a limit, gets one sentence that names the fault."""

import pytest

from scorpion import deal
from scorpion._server import limits

START = str(deal(1))
SEEN = str(deal(1).view())


def assert_refused(answer, status, words):
    assert answer.status_code == status
    assert words in answer.json()["detail"]
    assert answer.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    ("route", "query", "words"),
    [
        ("deal", {"rules": "spider"}, "'spider' is not a rule set"),
        ("deal", {"number": "0"}, "'0' is not a deal number"),
        ("deal", {"number": "1e3"}, "'1e3' is not a deal number"),
        ("deal", {"number": "9" * 5000}, "is not a deal number"),
        ("deal", {"number": "1", "winnable": "true"}, "not both"),
        ("deal", {"winnable": "perhaps"}, "'winnable' cannot be 'perhaps'"),
        ("deal", {"difficulty": "cruel"}, "'easy', 'medium' or 'hard'"),
        ("daily", {"date": "2026-02-30"}, "'2026-02-30' is not a date"),
        ("daily", {"date": "01/02/2026"}, "'01/02/2026' is not a date"),
        ("daily", {"rules": "wasp-stay"}, "without house rules"),
        ("solve", {}, "'position' is required"),
        ("solve", {"position": START.replace("AS", "1S")}, "'1S' is not a card"),
        ("solve", {"position": START.replace("AS", "4H")}, "4H appears more than once"),
        ("solve", {"position": START.replace("AS ", "")}, "Missing from the position: AS"),
        ("solve", {"position": SEEN}, "unknown"),
        ("solve", {"position": START + " " * 1000}, "the limit is 1,000 characters"),
        ("hint", {"position": START}, "JD is a hidden card"),
        ("outlook", {"position": START}, "JD is a hidden card"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_query(api, route, query, words):
    assert_refused(api.get(f"api/{route}", params=query), 422, words)


@pytest.mark.parametrize(
    ("route", "body", "words"),
    [
        ("review", [], "must be a JSON object"),
        ("review", {"position": START}, "'moves' is required"),
        ("review", {"position": START, "moves": [7]}, "'moves.0' cannot be '7'"),
        ("review", {"position": START, "moves": ["7D-9"]}, "'7D-9' is not a move"),
        ("review", {"position": START, "moves": ["7D-1", "AS-2"]}, "AS-2 is not legal"),
        ("review", {"position": START, "moves": ["deal"] * 1001}, "the limit is 1,000 items"),
        ("review", {"position": START, "moves": [], "parts": ["luck"]}, "cannot be 'luck'"),
        ("layout", {"text": "Title\n" + START.replace("AS", "1S")}, "Line 2: '1S' is not a card"),
        ("layout", {"text": " " * 10_001}, "the limit is 10,000 characters"),
        ("layout", {"text": START, "rules": "spider"}, "'spider' is not a rule set"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body(api, route, body, words):
    assert_refused(api.post(f"api/{route}", json=body), 422, words)


@pytest.mark.parametrize(
    ("content", "kind", "words"),
    [
        (b"{", "application/json", "must be a JSON object"),
        (b'{"text": ""}', "text/plain", "Content-Type: application/json"),
        (rb'{"text": "\ud800"}', "application/json", "text"),
    ],
)
def test_a_body_that_is_not_good_json(api, content, kind, words):
    answer = api.post("api/layout", content=content, headers={"Content-Type": kind})
    assert_refused(answer, 422, words)


@pytest.mark.parametrize("declared", [True, False])
def test_a_body_past_the_limit(api, declared):
    body = b" " * (limits.BODY_BYTES + 1)
    answer = api.post("api/review", content=body if declared else iter([body]))
    assert_refused(answer, 413, "larger than 65,536 bytes")
