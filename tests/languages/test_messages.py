"""Every sentence that a phone shows as a message fits two lines beside its actions."""

from pathlib import Path

import pytest

from browser.player import with_settings
from browser.table.samples import PHONE
from languages.tour import Tourist
from support.languages import ENGLISH, LANGUAGES

_COUNT_LINES = Path(__file__).with_name("count_lines.js").read_text("utf-8")

# Every key that starts like this is tried, so a new one needs a line only if it has actions.
GROUPS = ("hint.", "refusal.", "advice.", "notice.", "trouble.", "retry.", "plan.", "find.")
GROUPS += ("move.drop", "move.none", "move.propose", "move.list_brief", "coach.went_back")
GROUPS += ("challenge.",)
GROUPS += ("editor.all_known", "editor.some_unknown", "coach.could_not_answer", "keep.saving_again")

# The actions of a toast, and of a notice, by the start of the key. A "+" joins sentences.
TOASTS = {
    "hint.": ["advice.why", "common.show_me"],
    "advice.hopeless": ["advice.why", "common.show_me"],
    "advice.idea+advice.next_idea": ["advice.why", "common.show_me"],
    "advice.press_deal+hint.deal_now": ["advice.why"],
    "advice.press_deal+hint.only_move": [],
    "advice.press_deal+hint.deals": [],
    "table.score+table.moves+table.time": [],
}
NOTICES = {
    "notice.intro_brief": ["notice.teach_me", "notice.normal_print"],
    "notice.intro_no_move": ["notice.teach_me", "notice.normal_print"],
    "notice.given_up": ["notice.bring_back"],
    "notice.put_aside": ["notice.bring_back"],
    "notice.imported_game_brief": ["recent.resume"],
    "notice.new_day": ["daily.play"],
    "notice.too_early": ["daily.play"],
    "challenge.won_unknown": ["friend.compare"],
    "challenge.lost": ["friend.compare"],
    "challenge.out_of_moves": ["friend.compare"],
    "challenge.too_early": ["daily.play"],
    "notice.other_device": ["notice.bring_records"],
    "notice.may_erase": ["notice.keep_safe"],
    "notice.still_named": ["notice.correct_name"],
    "notice.out_of_moves": ["notice.what_went_wrong", "common.restart"],
    "notice.only_builds": ["common.finish"],
    "notice.offer_warnings": ["notice.warn_me"],
    "notice.new_release": ["notice.update"],
    "trouble.no_engine": ["frame.try_again"],
    "trouble.not_loaded": ["frame.try_again"],
    "trouble.not_dealt": ["frame.try_again", "common.details"],
    "trouble.bad_link": ["frame.try_again", "common.details"],
    "trouble.storage_full": ["trouble.make_room"],
    "retry.can_be_won": ["retry.show_answer"],
    "retry.no_answer": ["retry.show_answer"],
    "retry.wrong": ["coach.try_again"],
    "retry.better_but_loses": ["coach.try_again"],
    "editor.all_known": ["editor.solve"],
    "plan.": ["icon"] * 3,
}


def cases():
    keys = [key for key in ENGLISH if key.startswith(GROUPS)]
    for key in keys + [key for key in TOASTS if "+" in key]:
        start = next((each for each in TOASTS | NOTICES if key.startswith(each)), None)
        actions = (TOASTS | NOTICES).get(start, [])
        yield {"keys": key.split("+"), "actions": actions, "isToast": start in TOASTS}


@pytest.mark.parametrize("code", LANGUAGES)
def test_each_message_fits_two_lines(new_context, base_url, code):
    context = new_context(viewport=PHONE, locale=code, storage_state=with_settings(base_url))
    tourist = Tourist(context.new_page(), code)
    tourist.arrives("?deal=5")
    # The first screen brings the sentences that load later.
    tourist.presses("frame.more")
    tourist.dialog().wait_for()
    tourist.types("Escape")
    lines = tourist.page.evaluate(_COUNT_LINES, {"site": base_url, "cases": list(cases())})
    assert set(lines.values()) >= {1, 2}
    too_long = [text for text, count in lines.items() if count > 2]
    assert not too_long, "\n".join(too_long)
