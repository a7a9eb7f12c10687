"""Records go to another device by the share sheet, and a first visit offers to take them in."""

import pytest
from playwright.sync_api import expect

from browser.app.steps import WIN, deal_short_games

# As in Chrome, `canShare` says yes to any file, and `share` then refuses a type that is not listed.
SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files: [file], ...rest }) => {
    const isListed = file.name.endsWith(".txt") && file.type === "text/plain";
    const refusal = isListed ? window.refusal : "NotAllowedError";
    if (refusal) throw new DOMException("", refusal);
    window.shared = { name: file.name, type: file.type, text: await file.text(), rest };
};"""


@pytest.fixture
def phone(new_visitor):
    phone = new_visitor(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    phone.page.add_init_script(SHARE_SHEET)
    return phone


def test_what_the_share_sheet_sends_is_taken_in_on_a_first_visit(phone, visitor):
    deal_short_games(phone.page.context)
    phone.open("?deal=1").win(*WIN)
    phone.visit("Records")
    phone.press("Export")
    expect(phone.dialog()).to_contain_text("On the other device, save the file.")
    shared = phone.page.evaluate("shared")
    assert shared["rest"] == {}

    visitor.open("").press("Dismiss", "Import")
    expect(visitor.dialog("Bring your records")).to_be_visible()
    accepted = visitor.dialog().locator("input").get_attribute("accept").split(",")
    assert {".txt", shared["type"], ".json"} <= set(accepted)
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Import")
    file = {"name": shared["name"], "mimeType": shared["type"], "buffer": shared["text"].encode()}
    chooser.value.set_files(file)
    expect(visitor.dialog().get_by_role("status")).to_contain_text("Imported 1 new result")
    visitor.press("Done")
    assert visitor.tally() == (1, 1)


def test_a_closed_sheet_offers_the_download_and_a_refused_one_makes_it(phone):
    phone.open("?deal=1").visit("Records")
    phone.page.evaluate("refusal = 'AbortError'")
    phone.press("Export")
    expect(phone.dialog()).to_contain_text("Nothing was sent.")
    assert phone.stored("reminded") == {}
    with phone.page.expect_download():
        phone.press("Save it on this device")
    phone.page.evaluate("refusal = 'NotAllowedError'")
    with phone.page.expect_download() as download:
        phone.press("Send it to another device")
    assert download.value.suggested_filename.endswith(".json")


def test_the_offer_waits_behind_the_introduction_and_goes_by_itself(visitor):
    offer = visitor.notice("Played before?")
    expect(visitor.open("").button("Teach me")).to_be_visible()
    expect(offer).to_have_count(0)
    visitor.press("Deal")
    expect(offer).to_be_visible()
    visitor.press("Undo")
    expect(offer).to_have_count(0)
    visitor.reload()
    expect(offer).to_have_count(0)
