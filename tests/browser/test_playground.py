import json
import random

import pytest
from playwright.sync_api import expect

from inpieces.build import build
from tests.browser.actions import PHONE, chips, count, download, paste, slide
from tests.support import (
    AWKWARD_TEXTS,
    CODES,
    ENCODINGS,
    MAKERS,
    article_1,
    articles,
    configure,
    cut_off,
    makers_encoder,
    small_project,
    text_of,
    write,
)


@pytest.fixture(scope="module")
def live(tmp_path_factory, vocabularies):
    root = small_project(
        tmp_path_factory.mktemp("live"), chapters=["real-tokenizers", "playground"]
    )
    build(root, root / "out", live=[*ENCODINGS, *MAKERS])
    return root / "out/en"


def choose(page, name):
    pane = page.locator(".pane").first
    pane.locator("select[name=tokenizer]").select_option(name)
    expect(pane).to_have_attribute("aria-busy", "false")
    expect(pane.locator(".chips")).to_have_attribute("data-cutter", name)
    return pane


def random_unicode(rng, length):
    """Any code point, assigned or not, among the characters that the split patterns turn on."""
    tricky = " \t\n\n\u0085\u00a0\ufeff\u2028'''sStTlLdDvVrReEmMſ/.19aAǅʰ\u0301"
    points = (rng.randrange(rng.choice([0x250, 0xD800, 0x20000, 0x110000])) for _ in range(length))
    text = "".join(rng.choice(tricky) if rng.random() < 0.6 else chr(point) for point in points)
    return text.replace("\r", "")  # A text box cannot hold one.


@pytest.mark.parametrize("name", [*ENCODINGS, *MAKERS])
def test_ids_equal_the_makers(visit, live, name):
    page, encode = visit((live / "playground.html").as_uri()), makers_encoder(name)
    pane, rng = choose(page, name), random.Random(name)
    corpora = "\n".join(articles(code) for code in CODES)
    unspaced = ["人工智能" * 2500, "a" * 10_000, " " * 5000 + "A" * 5000]
    unspaced += ["".join(rng.choices([*filter(str.isalpha, articles("zh"))], k=8000))]
    for text in [corpora, *unspaced, random_unicode(rng, 60_000)]:
        paste(page, text)
        assert download(page, pane)["ids"] == encode(text)
    for text in [*AWKWARD_TEXTS, "\ud83d!", *(random_unicode(rng, 12) for _ in range(20))]:
        paste(page, text)
        ids = pane.locator(".unit").evaluate_all("chips => chips.map((chip) => +chip.dataset.id)")
        assert (ids, count(pane)) == (encode(text.replace("\ud83d!", "\ufffd!")), len(ids)), text


def test_a_long_word_is_joined_whole_where_its_end_decides_its_start(visit, tmp_path):
    """Each pair outranks the one before it, so pairs form from the far end, past every window."""
    script = 'import { joinLongWord } from "../lib/long-word.js"; window.join = joinLongWord;'
    write(small_project(tmp_path, ["playground"]) / "site_src/pages/playground.js", script)
    build(tmp_path, tmp_path / "out")
    page = visit((tmp_path / "out/en/playground.html").as_uri())
    joins = page.evaluate("""() => {
        const word = String.fromCharCode(...Array(9001).keys());
        const rankOf = (text, at, end) => (end - at === 2 ? 9000 - text.charCodeAt(at) : 0);
        return join(word, { rankOf });
    }""")
    assert joins == [9000 - place if place % 2 else 0 for place in range(9001)]


def test_only_the_playground_carries_a_vocabulary(live):
    assert [path.name for path in live.iterdir() if path.stat().st_size > 200_000] == [
        "playground.html"
    ]


def test_a_token_shows_its_bytes_and_its_tree(visit, live):
    page = visit((live / "playground.html").as_uri())
    pane = choose(page, "o200k_base")
    paste(page, "berry")
    pane.locator(".unit").click()
    card = page.locator(".unit-card")
    expect(card).to_contain_text("Token 19772")
    expect(card).to_contain_text("62 65 72 72 79")
    assert card.locator(".unit:has(+ .twigs:empty)").all_text_contents() == list("berry")


def test_a_link_is_made_only_when_asked_and_restores_everything(visit):
    page = visit("en/playground")
    paste(page, "lettres & %41 #1 🦒")
    slide(page, 200)
    pane = choose(page, "verne")
    assert "#" not in page.url
    page.get_by_role("button", name="Copy link").click()
    restored = visit(page.url)
    expect(restored.locator("textarea[name=text]")).to_have_value("lettres & %41 #1 🦒")
    expect(restored.locator("input[name=merges]")).to_have_value("200")
    expect(restored.locator(".chips").first).to_have_attribute("data-cutter", "verne")
    assert chips(restored.locator(".pane").first) == chips(pane)
    restored.get_by_role("link", name="Español").click()
    expect(restored.locator("textarea[name=text]")).to_have_value("lettres & %41 #1 🦒")
    paste(page, "something private")
    assert "#" not in page.url
    page.get_by_role("link", name="Español").click()
    assert page.url.endswith("/es/playground.html")


def test_a_link_to_a_tokenizer_that_the_site_lacks_says_so(visit, site):
    settings = json.dumps({"text": "a", "merges": 1, "cutters": ["<b>absent", "verne"]})
    page = visit(f"{(site / 'en/playground.html').as_uri()}#bench={settings}")
    expect(page.get_by_role("alert")).to_contain_text("This link asks for <b>absent")


def test_a_vocabulary_comes_with_its_licence(live):
    text = text_of(live / "playground.html")
    assert text.count("Copyright (c) 2022 OpenAI") == 1
    for notice in ("Apache License", "Built with Meta Llama 3", "Llama 4 Community License"):
        assert notice in text


@pytest.mark.parametrize("fragment", ["%E0%A4", "null", '{"text":"cut sho', '{"text":1}', "[]"])
def test_a_damaged_link_gives_the_defaults(visit, site, fragment):
    page = visit(f"{(site / 'en/playground.html').as_uri()}#bench={fragment}")
    expect(page.locator("textarea[name=text]")).to_have_value(article_1("en"))
    assert count(page) == 57


def test_a_pane_says_where_its_cutter_stopped(visit):
    page = visit("en/playground")
    expect(choose(page, "udhr-zh").get_by_text("stopped after 202 merges")).to_be_visible()
    assert "stopped after" not in choose(page, "udhr-all").inner_text()


def test_merges_and_cuts_download_as_json(visit):
    page = visit("en/playground")
    pane = choose(page, "verne-bytes")
    paste(page, "été")
    slide(page, 3)
    assert download(page, pane) == {
        "tokenizer": "verne-bytes",
        "text": "été",
        "units": ["c3a9", "74", "c3a9"],
        "ids": [258, 116, 258],
        "merges": [["61", "69", 136], ["20", "64", 136], ["c3", "a9", 123]],
    }


def test_every_cutter_on_offer_has_the_merges_of_its_data_file(visit, site):
    page = visit("en/playground")
    files = [path for path in sorted(site.glob("data/*.json")) if path.stem != "atlas"]
    assert len(files) == 18
    for path in files:
        merges = download(page, choose(page, path.stem))["merges"]
        assert merges == json.loads(path.read_bytes())["merges"]


def test_a_corpus_too_long_for_the_page_keeps_the_merges_of_its_whole_text(visit, tmp_path):
    write(tmp_path / "corpora/verne.txt", "a " * 7000 + "zygote zygote")
    build(configure(tmp_path, languages=["en"], chapters=[]), tmp_path / "out")
    page = visit((tmp_path / "out/en/playground.html").as_uri())
    paste(page, "zygote")
    expect(choose(page, "verne").locator(".result .unit")).to_have_text(["zygote"])


def test_the_page_opens_on_a_real_tokenizer_even_without_a_script(visit, live):
    for scripts in (True, False):
        pane = visit((live / "playground.html").as_uri(), java_script_enabled=scripts).locator(
            ".pane"
        )
        expect(pane.locator("select").first).to_have_value("o200k_base")
        assert count(pane) == 33


def test_the_slider_takes_merges_away_from_a_real_tokenizer(visit, live):
    page = visit((live / "playground.html").as_uri())
    pane, text = choose(page, "cl100k_base"), " ".join(articles(code)[:900] for code in CODES)
    paste(page, text)
    for position, merges in ((0, 0), (1, 1), (1000, 1000), (1044, 10_000)):
        slide(page, position)
        expect(page.locator("[name=merges]")).to_have_attribute(
            "aria-valuetext", f"Up to {merges:,} merge{'s' * (merges != 1)}"
        )
        assert download(page, pane)["ids"] == cut_off("cl100k_base", merges).encode_ordinary(text)


def test_two_texts_share_a_tokenizer_and_show_their_ratio(visit, live):
    page = visit((live / "playground.html").as_uri(), viewport=PHONE)
    page.get_by_label("Two texts").check()
    paste(page, article_1("hi"), "other-text")
    choose(page, "r50k_base")
    expect(page.locator(".ratio b")).to_have_text("×9.0")
    page.get_by_role("button", name="Copy link").click()
    restored = visit(page.url, viewport=PHONE)
    expect(restored.locator(".ratio b")).to_have_text("×9.0")
    restored.locator(".pane .chips").last.scroll_into_view_if_needed()
    for score, said in zip(restored.locator(".score strong").all(), ("33", "296"), strict=True):
        expect(score).to_contain_text(said, use_inner_text=True)
        expect(score).to_be_in_viewport()


def test_an_example_opens_in_the_playground_with_all_the_merges(visit, live):
    page = visit((live / "real-tokenizers.html").as_uri())
    page.locator("#figure-spelling").get_by_role(
        "link", name="Open in the playground"
    ).first.click()
    expect(page.locator(".pane").last.locator(".chips")).to_have_attribute(
        "data-cutter", "cl100k_base"
    )
    expect(page.locator(".pane").first.locator(".chips .unit")).to_have_text(["st", "raw", "berry"])


def test_a_pane_recovers_when_a_choice_is_taken_back_before_it_has_loaded(visit, live):
    pane = choose(visit((live / "playground.html").as_uri()), "verne")
    pane.locator("select").evaluate(
        """picker => ["llama4", "verne"].forEach((name) => {
            picker.value = name;
            picker.dispatchEvent(new Event("change"));
        })"""
    )
    expect(pane).to_have_attribute("aria-busy", "false")
