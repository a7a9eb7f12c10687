"""The daily deal: one for each local date, with a calendar, a streak and a result to share."""

import json
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, deal_short_games
from scorpion import deal, read_position
from support.browsers import accessibility_violations

ZONES = {"Pacific/Tongatapu": "+13:00", "Pacific/Pitcairn": "-08:00"}


def play_today(visitor):
    visitor.visit("Daily game")
    visitor.press("Play today's")


def day(visitor, name):
    """Its name goes on with its level, once that is known."""
    return visitor.dialog().get_by_role("button", name=re.compile(f"^{name}"))


def wins_of(*days):
    """Stored results, from each date's move count and whether the coach helped."""
    won = {"version": 1, "won": True, "milliseconds": 9000, "endedAt": 1}
    results = [
        won | {"id": f"w{n}", "link": f"rules=scorpion&daily={date}", "moves": m, "assisted": a}
        for n, (date, m, a) in enumerate(days)
    ]
    return {f"scorpion.result.{each['id']}": json.dumps(each) for each in results}


def sees_date(visitor, date):
    when = datetime.fromisoformat(date)
    expect(visitor.page.locator("#subtitle")).to_contain_text(f"Daily, {when.day} {when:%b %Y}")


@pytest.mark.parametrize(("zone", "offset"), ZONES.items())
def test_one_local_date_has_one_deal(new_visitor, api, zone, offset):
    visitor = new_visitor(timezone_id=zone)
    visitor.open("?deal=1")
    for date, time in [("2027-03-09", "23:59"), ("2027-03-10", "00:01")]:
        visitor.page.clock.set_fixed_time(datetime.fromisoformat(f"{date}T{time}{offset}"))
        play_today(visitor)
        sees_date(visitor, date)
        daily = api.get("api/daily", params={"rules": "scorpion", "date": date}).json()
        visitor.sees(read_position(daily["position"]))


def test_a_tab_left_overnight_credits_yesterday_and_offers_today(new_visitor):
    visitor = new_visitor(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    deal_short_games(visitor.page.context)
    visitor.page.clock.install(time=datetime.fromisoformat("2027-02-28T23:00Z"))
    visitor.open("?deal=1")
    play_today(visitor)
    sees_date(visitor, "2027-02-28")
    visitor.page.clock.fast_forward("08:00:00")
    assert "Daily streak: 1 day" in visitor.win(*WIN)
    visitor.notice("new daily game").get_by_role("button", name="Play today's").click()
    sees_date(visitor, "2027-03-01")
    assert "Daily streak: 2 days" in visitor.win(*WIN)

    dialog = visitor.visit("Daily game")
    # Both days have the same short layout here, so the second win is no first try.
    expect(day(visitor, "1 March 2027, won, 2 stars")).to_be_visible()
    visitor.press("Share")
    expect(dialog.get_by_role("status")).to_have_text("Copied.")
    assert re.fullmatch(
        r"🦂 Scorpion · Daily, 1 Mar 2027\n★★☆\nWon with 897 points \(3 moves, 0:\d\d\)\n"
        r"2 days in a row\nhttp://[\w.:/]+/\?rules=scorpion&daily=2027-03-01&friend=[0-9a-z]+",
        visitor.page.evaluate("navigator.clipboard.readText()"),
    )
    expect(day(visitor, "2 March 2027")).to_be_disabled()
    expect(dialog).to_contain_text("Streak: 2 days")
    visitor.press("Calendar", "Earlier month")
    expect(day(visitor, "28 February 2027, won")).to_be_visible()
    day(visitor, "3 February 2027").click()
    sees_date(visitor, "2027-02-03")
    visitor.page.clock.fast_forward("48:00:00")
    visitor.visit("Daily game")
    visitor.press("Calendar")
    assert visitor.figures() == {"Streak": "0 days", "Days won": "2"}


def test_an_old_daily_that_starts_no_streak_is_told_as_a_win(visitor):
    deal_short_games(visitor.page.context)
    said = visitor.open("?daily=2026-03-14").win(*WIN)
    assert "Won 1 of 1." in said
    assert "streak" not in said


def test_a_daily_has_no_house_rules_and_loses_no_game(visitor):
    visitor.open("?deal=1")
    visitor.tap("deal")
    visitor.choose("Runs stay on the table")
    play_today(visitor)
    expect(visitor.page.locator("#subtitle")).to_contain_text("Daily")
    visitor.tap("deal")
    daily = visitor.position()
    visitor.visit("Recent games").get_by_role("button", name="Resume").click()
    visitor.sees(deal(1).play("deal"))
    visitor.visit("Daily game")
    visitor.press("Continue today's")
    visitor.sees(daily)
    assert visitor.tally() == (0, 0)


def test_the_calendar_and_the_table_agree_on_a_level(visitor):
    visitor.page.clock.set_fixed_time(datetime(2027, 3, 2, 12))
    visitor.open("?deal=1").visit("Daily game")
    expect(visitor.dialog().locator(".todays-level")).to_have_text("Easy")
    first = day(visitor, "1 March 2027, (Easy|Medium|Hard)$")
    level = first.get_attribute("aria-label").split()[-1]
    first.click()
    sees_date(visitor, "2027-03-01")
    expect(visitor.page.locator("#proof")).to_have_text(f"Winnable · {level}")


def test_a_win_earns_stars_marks_no_deal_and_keeps_them_in_an_export(new_visitor):
    visitor, other = new_visitor(), new_visitor()
    deal_short_games(visitor.page.context)
    for each in (visitor, other):
        each.page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    visitor.open("?daily=2027-03-01")
    for _ in range(3):
        visitor.tap(WIN[0])
        visitor.press("Undo")
    for move in WIN:
        visitor.tap(move)
    expect(visitor.dialog().get_by_role("img", name="2 stars")).to_be_visible()
    expect(visitor.dialog()).to_contain_text("Win without Undo for three stars.")
    assert not visitor.stored("assisted")
    visitor.close_dialog()

    expect(other.open("?deal=1").import_file(visitor.export_file())).not_to_be_empty()
    other.close_dialog()
    other.visit("Daily game")
    expect(day(other, "1 March 2027, won, 2 stars")).to_be_visible()


def test_earlier_wins_get_their_stars_and_a_finished_month_is_marked(new_visitor):
    visitor = new_visitor(viewport={"width": 320, "height": 568})
    deal_short_games(visitor.page.context)
    visitor.page.clock.set_fixed_time(datetime(2027, 3, 1, 12))
    tries = {1: (8, False), 2: (9, False), 3: (28, False), 4: (29, False), 5: (3, True)}
    february = [(f"2027-02-{n:02}", *tries.get(n, (40, False))) for n in range(1, 29)]
    better_try, march = ("2027-02-06", 3, False), ("2027-03-01", 3, False)
    visitor.open("?deal=1").store(wins_of(*february, better_try, march))
    dialog = visitor.visit("Daily game")
    visitor.press("Calendar")
    expect(dialog).not_to_contain_text("Every day won")
    visitor.press("Earlier month")
    expect(dialog).to_contain_text("Every day won")
    for number, stars in enumerate([3, 2, 2, 1, 1, 3], 1):
        expect(day(visitor, f"{number} February 2027, won, {stars} star")).to_be_visible()
    assert accessibility_violations(visitor.page) == []
