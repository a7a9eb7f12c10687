"""The static site in each of the three browser engines, driven by Selenium.

With SCREENS set to a folder, it saves pictures of the game there.
"""

import json
import os
import re
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from scorpion import deal, hint, solve
from support.processes import ROOT, find_program, running


@contextmanager
def chromium(_home):
    options = webdriver.ChromeOptions()
    options.binary_location = find_program("chromium", "google-chrome")
    for flag in ["--headless", "--disable-background-networking", "--disable-component-update"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(find_program("chromedriver"))) as driver:
        yield driver


@contextmanager
def firefox(_home):
    """The oldest that the page supports. `make smoke` installs it."""
    options = webdriver.FirefoxOptions()
    programs = ROOT / ".tools/firefox/bin"
    options.binary_location = str(programs / "FirefoxApp/firefox")
    options.add_argument("--headless")
    service = webdriver.FirefoxService(str(programs / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        assert driver.capabilities["browserVersion"].startswith("115.")
        yield driver


@contextmanager
def webkit(home):
    """WebKitGTK cannot run headless, so it gets a virtual screen."""
    screen = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "HOME": str(home)}
        service = webdriver.WebKitGTKService(
            find_program("WebKitWebDriver"), env=os.environ | display
        )
        with webdriver.WebKitGTK(service=service) as driver:
            yield driver


@pytest.fixture(params=[chromium, firefox, webkit])
def driver(request, tmp_path):
    with request.param(tmp_path) as driver:
        driver.set_window_size(1200, 850)
        driver.implicitly_wait(30)
        yield driver


def expect_table(driver, position):
    def shows_it(_):
        table = driver.find_element(By.CSS_SELECTOR, "[data-position]")
        still = driver.execute_script("return document.getAnimations().length === 0")
        return still and table.get_attribute("data-position") == str(position.view())

    WebDriverWait(driver, 30, 0.05).until(shows_it, f"the table never showed {position}")


def point_at(driver, card):
    """The pointer goes to the card's top strip, which shows even in a fanned column."""
    element = driver.find_element(By.CSS_SELECTOR, f'[data-card="{card}"]')
    top = 8 - element.size["height"] // 2
    return webdriver.ActionChains(driver, duration=50).move_to_element_with_offset(element, 0, top)


def touch_card(driver, card):
    """WebKitGTK's driver has no finger."""
    script = """const card = document.querySelector(`[data-card="${arguments[0]}"]`);
        const { x, y } = card.getBoundingClientRect();
        const point = { clientX: x + 9, clientY: y + 9 };
        const finger = { bubbles: true, isPrimary: true, pointerType: "touch", ...point };
        for (const type of ["pointerdown", "pointerup"])
            card.dispatchEvent(new PointerEvent(type, finger));"""
    driver.execute_script(script, card)


def press(driver, name):
    driver.find_element(By.XPATH, f'//button[normalize-space()="{name}"]').click()


def play_reload_and_resume(driver, base_url):
    start = deal(1)
    driver.get(base_url + "?rules=scorpion&deal=1")
    expect_table(driver, start)

    point_at(driver, "7D").click().perform()
    expect_table(driver, tapped := start.play("7D-1"))

    target = driver.find_element(By.CSS_SELECTOR, '[data-card="QS"]')
    point_at(driver, "JS").click_and_hold().move_by_offset(-20, 20).move_to_element(
        target
    ).release().perform()
    expect_table(driver, dragged := tapped.play("JS-2"))

    type_key(driver, "d")
    expect_table(driver, dealt := dragged.play("deal"))

    driver.refresh()
    expect_table(driver, dealt)
    driver.get(base_url)
    expect_table(driver, dealt)
    press(driver, "Undo")
    expect_table(driver, dragged)

    touch_card(driver, "7C")
    expect_table(driver, dragged.play("7C-1"))


def look(driver, name):
    """A browser that drops the style sheets still plays, so the colours and sizes are checked."""
    if folder := os.environ.get("SCREENS"):
        wait_for(driver, "return document.getAnimations().length === 0")
        driver.save_screenshot(f"{folder}/{driver.name}-{name}.png")
    paper, card_width, overflow = driver.execute_script("""
        const face = document.querySelector("#table .face");
        const { scrollWidth, clientWidth } = document.documentElement;
        const { backgroundColor } = getComputedStyle(face);
        return [backgroundColor, face.offsetWidth, scrollWidth - clientWidth];
    """)
    assert paper.startswith("rgb(2")
    assert card_width > 50
    assert overflow == 0


def wait_for(driver, script):
    return WebDriverWait(driver, 60, 0.05).until(lambda _: driver.execute_script(script), script)


def type_key(driver, key):
    webdriver.ActionChains(driver).send_keys(key).perform()


def play_by_keys(driver, move):
    """Press the card's column until the card is held, then the column it goes to."""
    if move == "deal":
        return type_key(driver, "d")
    name, target = move.split("-")
    card = driver.find_element(By.CSS_SELECTOR, f'[data-card="{name}"]')
    piles = driver.find_element(By.CSS_SELECTOR, "[data-position]").get_attribute("data-position")
    source = str(piles[: piles.index(name)].count("/") + 1)
    for _ in range(52):
        type_key(driver, source)
        if card.get_dom_attribute("aria-selected") == "true":
            return type_key(driver, target)
    raise AssertionError(f"{name} cannot be picked up in {piles}")


def hint_win_and_review(driver):
    """On a deal that the engine has just found."""
    ahead = wait_for(driver, "return localStorage['scorpion.fair.scorpion.any']")
    start = deal(json.loads(ahead)["number"])
    press(driver, "New game")
    expect_table(driver, start)

    press(driver, "Hint")
    shown = driver.find_element(By.CSS_SELECTOR, "[data-hint]").get_attribute("data-hint")
    assert shown == str(hint(start.view()).hints[0].move)
    look(driver, "hint")

    for move in solve(start).moves:
        play_by_keys(driver, str(move))
    review = driver.find_element(By.XPATH, '//dialog//button[normalize-space()="Review"]')
    look(driver, "win")
    review.click()
    wait_for(driver, "return speech.textContent.includes('The review is complete.')")
    look(driver, "review")
    heading = driver.find_element(By.CSS_SELECTOR, "#dock h2").text
    assert re.search(r"choices? right|Won in", heading), heading


def test_the_whole_game(driver, own_site):
    play_reload_and_resume(driver, own_site.url)
    hint_win_and_review(driver)
    if isinstance(driver, webdriver.Chrome):
        wait_for(driver, "return Boolean(navigator.serviceWorker.controller)")
        own_site.stop()
        driver.execute_cdp_cmd("Network.clearBrowserCache", {})
        driver.execute_script("localStorage.clear()")
        driver.get(own_site.url)
        hint_win_and_review(driver)
