"""All three tools in Firefox, which Playwright cannot drive as Debian builds it."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.site import ROOT


@pytest.fixture
def firefox(require):
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".cache/gecko/bin")])
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver", path=path)
    require(binary and driver, "Firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        browser.set_window_size(1280, 900)
        yield browser


def test_each_tool_answers(firefox, site):
    def expect_text(view, text):
        WebDriverWait(firefox, 60).until(lambda _: text in firefox.find_element(By.ID, view).text)

    def press(view, name):
        firefox.find_element(By.CSS_SELECTOR, f"#{view} button[aria-label^='{name}']").click()

    firefox.get(f"{site.address}#/walk")
    press("walk", "d3")
    press("walk", "d5")
    expect_text("walk", "2 shortest paths")

    firefox.get(f"{site.address}#/endgame?fen=e3+h5+e1")
    expect_text("endgame", "Mate in 1")
    press("endgame", "h5")
    press("endgame", "d5")
    expect_text("endgame", "2 moves slower")
    firefox.find_element(By.NAME, "move").send_keys("Rg5", Keys.ENTER)
    expect_text("endgame", "Black plays Ke1")

    firefox.find_element(By.LINK_TEXT, "Keypad").click()
    expect_text("keypad", "1,013,398")
