import shutil
import subprocess

import pytest

from inpieces.build import build
from tests.support import CODES, EXERCISE, NODE_MODULES, PAGES, configure, small_project

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`)"""
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("figure, .slider")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.id || box.className || "page")"""
# A link in running text is as high as its line, and a radio button is pressed by its label.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary, select, input")]
    .filter((target) => !target.matches(".skip, :is(p, bdi) > a:not(.button, .figure-tools *)"))
    .map((target) => (target.matches("[type=radio], [type=checkbox], [type=file]")
        ? target.labels[0] : target))
    .filter((box) => box.offsetHeight && Math.min(box.offsetWidth, box.offsetHeight) < 44)
    .map((box) => box.outerHTML.slice(0, 90)).slice(0, 9)"""

# Markup is the same in every language, so each page takes its turn with two of them.
TURNS = [(f"{CODES[turn % 7]}/{name}", "light") for turn, name in enumerate(PAGES)]
TURNS += [(f"ar/{name}", "dark") for name in PAGES]
TURNS += [(name, scheme) for name in ("index", "404") for scheme in ("light", "dark")]


@pytest.mark.parametrize(("name", "scheme"), TURNS)
def test_axe_finds_nothing(visit, name, scheme):
    width = 360 if scheme == "dark" else 1280
    page = visit(name, color_scheme=scheme, viewport={"width": width, "height": 900})
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize("code", CODES)
def test_nothing_scrolls_sideways_on_a_phone_or_at_double_zoom(visit, site, code):
    page = visit("index")
    for name in PAGES:
        page.goto((site / code / f"{name}.html").as_uri())
        for width in (360, 640):
            page.set_viewport_size({"width": width, "height": 700})
            assert page.evaluate(OVERFLOWING) == [], (name, width)


@pytest.mark.parametrize("name", PAGES)
def test_nothing_moves_unasked_and_no_chip_is_a_tab_stop(visit, name):
    page = visit(f"en/{name}", reduced_motion="reduce", forced_colors="active")
    assert page.evaluate("document.getAnimations().length") == 0
    assert page.locator(".unit[tabindex]").count() == 0
    for style in page.locator(".unit").evaluate_all(
        "chips => chips.slice(0, 20).map((chip) => getComputedStyle(chip).borderTop)"
    ):
        assert style.startswith("1px solid")


@pytest.mark.skipif(not shutil.which("java"), reason="the Nu checker needs Java")
def test_every_page_is_valid_html(site):
    checker = ["java", "-jar", NODE_MODULES / "vnu-jar/build/dist/vnu.jar", "--errors-only"]
    result = subprocess.run([*checker, *site.rglob("*.html")], capture_output=True, text=True)
    assert result.stderr.splitlines()[:20] == []
    assert result.returncode == 0


@pytest.mark.parametrize("accent", ["#ff0", "navy"])
def test_an_editions_colour_stays_readable_and_its_digits_stay_its_own(visit, tmp_path, accent):
    configure(small_project(tmp_path, ["why-pieces"]), languages=["ar"], native_digits=["ar"])
    configure(tmp_path, accent=accent)
    build(tmp_path, tmp_path / "out")
    for scheme in ("light", "dark"):
        page = visit((tmp_path / "out/ar/why-pieces.html").as_uri(), color_scheme=scheme)
        page.evaluate(AXE)
        assert page.evaluate(VIOLATIONS) == []
    assert "١٬٠٠٠" in page.locator(".slider-value").inner_text()
    assert page.locator(".language-bar strong").first.inner_text() == "٦٩"
    assert "١٩٩٬٧٤٢" in page.locator("main").inner_text()


@pytest.mark.parametrize(("turn", "name"), list(enumerate(PAGES)))
def test_axe_finds_nothing_once_every_control_has_been_worked(visit, turn, name):
    page = visit(
        f"{CODES[-turn % 7]}/{name}",
        color_scheme=("dark", "light")[turn % 2],
        reduced_motion="reduce",
    )
    page.evaluate("window.print = () => {}")
    page.evaluate(EXERCISE)
    page.evaluate(AXE)
    assert page.evaluate(VIOLATIONS) == []


@pytest.mark.parametrize("name", PAGES)
def test_every_touch_target_is_44_pixels_each_way(visit, name):
    page = visit(f"zh/{name}", viewport={"width": 360, "height": 740})
    page.locator("details").evaluate_all("all => all.forEach((menu) => { menu.open = true })")
    assert page.evaluate(SMALL_TARGETS) == []
