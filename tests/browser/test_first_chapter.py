import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import bars, chips, count, figure, next_frame, paste, slide


@pytest.fixture
def page(visit):
    return visit("en/words-in-pieces")


def test_four_figures_follow_one_slider(page):
    paste(figure(page, "cutter"), "lettres")
    slide(page, 1)
    assert figure(page, "corpus").locator("mark").all_text_contents() == ["ai"] * 136
    assert figure(page, "merges").locator("tbody td").all_text_contents() == [
        "1",
        "a+i",
        "ai",
        "136",
    ]
    slide(page, 0)
    assert figure(page, "corpus").locator("mark").count() == 0
    assert bars(page) == [141, 153, 144, 135, 98, 43, 155]
    slide(page, 571)
    assert figure(page, "merges").locator("tbody tr").count() == 473
    assert (chips(figure(page, "cutter")), count(figure(page, "cutter"))) == ("le·t·t·res", 4)
    assert bars(page) == [93, 80, 92, 135, 98, 43, 155]
    expect(figure(page, "languages").get_by_text("stopped after 473 merges")).to_be_visible()
    page.get_by_label("Bytes").check()
    assert bars(page) == [100, 83, 101, 293, 212, 125, 499]
    slide(page, 570)
    expect(figure(page, "languages").get_by_text("stopped after")).to_be_hidden()


@pytest.mark.parametrize(("motion", "swells"), [("no-preference", True), ("reduce", False)])
def test_a_chip_that_has_just_been_made_swells(visit, motion, swells):
    page = visit("en/index", reduced_motion=motion)
    page.locator("textarea[name=text]").fill("the")
    slide(page, 0)
    page.wait_for_timeout(100)
    swollen = page.locator("input[name=merges]").evaluate("""slider => {
        slider.value = slider.max;
        slider.dispatchEvent(new Event("input"));
        return document.getAnimations().map(({ effect }) => effect.target.textContent);
    }""")
    assert swollen == (["the"] if swells else [])


def test_the_slider_works_by_keyboard_and_speaks_its_value(page):
    slider = page.locator("input[name=merges]")
    slider.press("Home")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "Up to 1 merge")
    page.get_by_label("One merge more").press("Enter")
    expect(slider).to_have_attribute("aria-valuetext", "Up to 2 merges")
    expect(page.locator("#announcer")).to_have_text(f"{count(figure(page, 'cutter'))} tokens")
    slide(page, 569)
    page.get_by_label("Play the merges").press("Space")
    expect(slider).to_have_value("571")
    expect(page.get_by_label("Play the merges")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("width", [360, 1200])
@pytest.mark.parametrize("name", ["en/words-in-pieces", "ar/by-hand", "hi/bytes", "ru/stemming"])
def test_the_slider_stays_under_the_finger(visit, name, width):
    page = visit(name, viewport={"width": width, "height": 800})
    last = int(page.locator("input[name=merges]").get_attribute("max"))
    slider, places = page.locator("input[name=merges]"), set()
    for step in (0, 1, 3, last // 2, last):
        slide(page, step)
        next_frame(page)
        places.add(tuple(slider.bounding_box().values()))
    assert len(places) == 1


@pytest.mark.parametrize("step", [1, 100, 473])
def test_the_marked_merge_and_the_newest_row_are_in_view(page, step):
    for name, newest in (("corpus", "mark >> nth=0"), ("merges", "tbody tr >> nth=-1")):
        figure(page, name).scroll_into_view_if_needed()
        slide(page, step)
        expect(figure(page, name).locator(newest)).to_be_in_viewport()


def test_the_slider_stays_in_view(page):
    figure(page, "languages").locator(".chips").last.scroll_into_view_if_needed()
    expect(page.locator("input[name=merges]")).to_be_in_viewport()


def test_pointing_at_a_unit_marks_it_everywhere_and_shows_its_merges(page):
    figure(page, "cutter").get_by_text("Fogg", exact=True).hover()
    expect(page.locator(".unit-card")).to_contain_text("Made by merge 58")
    assert page.locator(".unit-card .unit").all_text_contents() == [
        "Fogg",
        "Fog",
        "F",
        "og",
        "o",
        "g",
        "g",
    ]
    assert figure(page, "merges").locator(".same").all_text_contents() == ["Fogg"]
    page.keyboard.press("Escape")
    expect(page.locator(".unit-card")).to_be_hidden()


def test_chips_are_one_tab_stop_with_arrow_keys_inside(page):
    figure(page, "cutter").locator("textarea").press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".chosen")).to_have_text("Fogg")
    expect(page.locator("#announcer")).to_contain_text("Made by merge 58 Fog + g")
    page.keyboard.press("Tab")
    expect(figure(page, "cutter").get_by_role("link", name="Show alone")).to_be_focused()


def test_a_character_that_the_cutter_never_read_is_no_starting_symbol(page):
    card = page.locator(".unit-card .label")
    paste(figure(page, "cutter"), "q人")
    figure(page, "languages").get_by_label("Chinese").check()
    for root, unit, said in (
        ("cutter", "q", "A starting symbol"),
        ("cutter", "人", "never read"),
        ("languages", "人", "never read"),
        ("languages", ",", "A starting symbol"),
    ):
        figure(page, root).locator(".unit").get_by_text(unit, exact=True).first.hover()
        expect(card).to_contain_text(said, use_inner_text=True)


def test_from_disk_the_merges_download_and_the_page_stays(page, site):
    with page.expect_download() as started:
        page.get_by_role("link", name="Download these merges").click()
    stored = json.loads((site / "data/verne.json").read_bytes())
    del stored["sentences"]
    assert json.loads(started.value.path().read_bytes()) == stored
    assert page.url.endswith("words-in-pieces.html")


def test_another_language_opens_at_the_same_place(page):
    page.goto(f"{page.url}#method")
    page.get_by_role("link", name="Français").click()
    assert page.url.endswith("/fr/words-in-pieces.html#method")


@pytest.mark.parametrize(
    "text", ["人工智能" * 25_000, "a" * 100_000, "🦒" * 100_000], ids=["zh", "a", "emoji"]
)
def test_a_long_text_is_counted_whole_and_a_longer_one_says_so(page, text):
    cutter = figure(page, "cutter")
    paste(figure(page, "cutter"), text)
    assert (count(figure(page, "cutter")), cutter.locator(".unit").count()) == (100_000, 2000)
    expect(cutter.get_by_text("all are counted")).to_be_visible()
    expect(cutter.get_by_text("over the limit")).to_be_hidden()
    paste(figure(page, "cutter"), text + "b")
    expect(cutter.get_by_text("over the limit")).to_be_visible()


def test_odd_text_stays_text(page):
    for text, units in (("", 0), ("\ud83d", 1), ("<img src=x>", 10)):
        slide(page, 0)
        paste(figure(page, "cutter"), text)
        assert count(figure(page, "cutter")) == units
    assert page.locator("img").count() == 0


def test_without_javascript_the_results_show_and_the_controls_do_not(visit):
    page = visit("ar/words-in-pieces", java_script_enabled=False)
    expect(figure(page, "merges").locator("tbody tr").last).to_be_visible()
    expect(figure(page, "cutter").locator(".unit").first).to_be_visible()
    expect(page.locator("input[name=merges]")).to_be_hidden()


def test_a_figure_out_of_sight_catches_up_when_a_drag_ends(page):
    track = page.locator("input[name=merges]").bounding_box()
    next_frame(page)
    page.mouse.move(track["x"] + track["width"] / 2, track["y"] + 20)
    page.mouse.down()
    page.mouse.move(track["x"] - 20, track["y"] + 20, steps=5)
    assert count(figure(page, "specimen")) == 28
    assert bars(page)[0] != 141
    page.mouse.up()
    assert bars(page)[0] == 141
