"""Every figure, a download and a live tokenizer, in Firefox and in WebKit."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from inpieces.build import build
from inpieces.tokenizers.bpe import CHARACTERS, Cutter
from tests.support import AWKWARD_TEXTS, EXERCISE, PAGES, articles, configure, makers_encoder, write

pytestmark = pytest.mark.engines

# The project's copy of a script that runs before the others, to keep what goes wrong.
WATCH = """window.errors = [];
window.print = () => {};
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (event) => errors.push(`${event.message ?? event.reason ?? type}`));
}
const make = URL.createObjectURL;
URL.createObjectURL = (blob) => make((window.saved = blob));
"""
SET = """const box = document.querySelector(arguments[0]);
box.value = arguments[1];
box.dispatchEvent(new Event("input", { bubbles: true }));"""
CHIP_STYLES = """return [...document.querySelectorAll("main .unit")].map((chip) => {
    const { borderTopStyle, borderTopWidth } = getComputedStyle(chip);
    return borderTopStyle !== "none" && borderTopWidth !== "0px";
})"""


@pytest.fixture(scope="module")
def live(tmp_path_factory, vocabularies):
    root = configure(tmp_path_factory.mktemp("engines"), languages=["en", "ar"])
    for name in PAGES:
        write(root / f"site_src/pages/{name}.js", WATCH)
    write(root / "site_src/frame/chapter.js", WATCH)
    build(root, root / "out", live=["o200k_base"])
    return root / "out"


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("firefox", "webkit")
    ],
)
def driver(request, downloads):
    start = {"firefox": firefox, "webkit": webkit}[request.param]
    yield from start(downloads)


def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


def webkit(downloads):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        environment = {
            **os.environ,
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "HOME": str(downloads),
        }
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        try:
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def downloaded(driver):
    WebDriverWait(driver, 30).until(
        lambda _: find(driver, ".pane").get_attribute("aria-busy") == "false"
    )
    driver.execute_script("arguments[0].click()", find(driver, "[data-action=download]"))
    return json.loads(driver.execute_script("return saved.text()"))


@pytest.mark.parametrize(("turn", "name"), list(enumerate(PAGES)))
def test_every_figure_can_be_worked(driver, live, turn, name):
    driver.get((live / ("en", "ar")[turn % 2] / f"{name}.html").as_uri())
    before = find(driver, "main").get_attribute("innerHTML")
    assert all(driver.execute_script(CHIP_STYLES))
    driver.set_script_timeout(90)
    driver.execute_script(f"return {EXERCISE[EXERCISE.index('(async') :]}")
    assert driver.execute_script("return errors") == []
    assert find(driver, "main").get_attribute("innerHTML") != before


def test_the_slider_gives_the_known_counts(driver, live):
    driver.get((live / "en/why-pieces.html").as_uri())
    driver.execute_script(SET, "[name=merges]", 999)
    bars = driver.find_elements(By.CSS_SELECTOR, "[data-language]")
    assert [int(bar.get_attribute("data-count")) for bar in bars] == [33, 41, 38, 41, 44, 37, 54]


def test_a_live_tokenizer_and_a_trained_one_download_the_right_results(driver, live, downloads):
    driver.get((live / "en/playground.html").as_uri())
    text = " ".join([*AWKWARD_TEXTS, articles("hi"), articles("zh")])
    driver.execute_script(SET, "[name=text]", text)
    assert downloaded(driver)["ids"] == makers_encoder("o200k_base")(text)
    if driver.name == "firefox":  # WebKit's test browser has nowhere to save a file.
        WebDriverWait(driver, 30).until(lambda _: any(downloads.glob("o200k_base*.json")))
    driver.execute_script(SET, "[name=corpus]", articles("ta"))
    Select(find(driver, "[name=tokenizer]")).select_by_value("own")
    cutter = Cutter.train(CHARACTERS.count_words(articles("ta")), CHARACTERS, 1000)
    assert downloaded(driver)["merges"] == [list(merge) for merge in cutter.spelt_merges]
