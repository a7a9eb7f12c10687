"""The text can be read by anyone, and never gets in the way of play."""

from playwright.sync_api import expect

from browser.player import touch
from browser.table.samples import LAPTOP, LINE, PHONE, SMALL_PHONE, START, WINNABLE
from support.browsers import accessibility_violations
from support.languages import LANGUAGES

FOLDERS = [f"{code}/" for code in LANGUAGES if code != "en"]
TOO_WIDE = """() => [...document.querySelectorAll(".prose *, .site-head *, .site-foot *")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.tagName)"""


def scrolled(page):
    """Once any smooth scrolling has had some frames in which to begin."""
    return page.evaluate("""async () => {
        for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
        return scrollY;
    }""")


def swipe(page, start, end):
    devtools = page.context.new_cdp_session(page)
    for step in range(9):
        point = [a + (b - a) * step / 8 for a, b in zip(start, end, strict=True)]
        touch(devtools, "touchMove" if step else "touchStart", point)
    touch(devtools, "touchEnd")


def test_with_scripts_off_the_text_comes_first(new_context):
    page = new_context(java_script_enabled=False, viewport=SMALL_PHONE).new_page()
    page.goto("wasp/")
    expect(page.locator("noscript .notice")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="Wasp Solitaire")).to_be_in_viewport()
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="complete rules").click()
    expect(page.get_by_role("figure").get_by_role("img", name="7 of hearts").last).to_be_visible()


def test_a_finger_on_the_table_never_scrolls_but_one_on_a_bar_does(new_visitor):
    visitor = new_visitor(viewport=PHONE, has_touch=True, is_mobile=True).open(WINNABLE)
    page = visitor.page
    assert page.locator("#about").bounding_box()["y"] == PHONE["height"]
    swipe(page, visitor.middle(visitor.card(LINE[0][:2])), (330, 20))
    swipe(page, (30, 430), (30, 90))
    assert scrolled(page) == 0
    swipe(page, (180, 620), (180, 100))
    assert scrolled(page) > 0


def test_neither_the_mouse_nor_the_keys_of_play_scroll(new_visitor):
    visitor = new_visitor(viewport=LAPTOP).open(WINNABLE)
    page = visitor.page
    page.mouse.move(*visitor.middle(visitor.card(LINE[0][:2])))
    page.mouse.down()
    page.mouse.move(600, LAPTOP["height"] + 200, steps=4)
    page.mouse.move(600, 500)
    page.mouse.wheel(0, 300)
    assert scrolled(page) == 0
    page.mouse.up()
    for key in ["ArrowRight", "End", *["ArrowDown"] * 8, "Space"]:
        page.keyboard.press(key)
    assert scrolled(page) == 0
    visitor.settings()
    page.mouse.move(5, 5)
    page.mouse.wheel(0, 300)
    assert scrolled(page) == 0


def test_a_table_that_is_partly_scrolled_away_still_plays(new_visitor):
    visitor = new_visitor(viewport=LAPTOP).open(WINNABLE)
    visitor.rest()
    visitor.page.evaluate("scrollTo(0, 60)")
    visitor.drag(LINE[0])
    visitor.tap(LINE[1])
    visitor.sees(START.play(*LINE[:2]))


def test_the_pages_are_accessible(new_context):
    page = new_context(viewport=SMALL_PHONE, color_scheme="dark").new_page()
    for path in ["wasp/", "rules/", "win-rate/", "404.html"]:
        page.goto(path)
        assert accessibility_violations(page) == [], path


def test_the_text_fits_a_small_phone_in_every_language(new_context):
    page = new_context(viewport=SMALL_PHONE).new_page()
    for folder in ["", *FOLDERS]:
        for path in ["solver/", "rules/", "win-rate/"]:
            page.goto(folder + path)
            assert page.evaluate(TOO_WIDE) == [], folder + path


def test_the_rules_print_in_black_without_links_to_press(new_context):
    page = new_context(color_scheme="dark").new_page()
    page.goto("rules/")
    page.emulate_media(media="print")
    expect(page.get_by_role("link", name="Play Scorpion")).to_have_count(0)
    expect(page.get_by_role("navigation")).to_have_count(0)
    expect(page.get_by_role("main")).to_have_css("color", "rgb(0, 0, 0)")


def test_a_game_goes_on_after_its_page_is_printed(visitor):
    page = visitor.open(WINNABLE).page
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="How to play")).to_be_in_viewport()
    visitor.rest()
    page.emulate_media(media="screen")
    visitor.tap(LINE[0])
    visitor.sees(START.play(LINE[0]))
