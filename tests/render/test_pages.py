"""What every page shows before any script runs."""

import gzip
import re
from collections import Counter
from itertools import pairwise

import pytest

from inpieces.course import train_course
from inpieces.figures import COMPUTED
from inpieces.project.layers import Layers
from inpieces.project.read import read_project
from tests.support import CHAPTERS, CODES, PAGES, parse, small_project, units, verne, write


def figure(site, page, key, code="en"):
    return parse(site / code / f"{page}.html").select_one(f"#figure-{key}")


def prose(site, page):
    return parse(site / "en" / f"{page}.html").main.get_text()


def counts(element):
    return [int(bar["data-count"]) for bar in element.select("[data-language]")]


def merges(element):
    rows = (row.select("td") for row in element.select(".merge-table tbody tr"))
    return ", ".join(f"{pair.get_text()} {count.get_text()}" for _, pair, _, count in rows)


def word_cuts(element):
    return {row.th.get_text(): units(row) for row in element.select("tbody tr:has(th)")}


@pytest.mark.parametrize("code", CODES)
def test_every_page_is_whole_and_light(site, code):
    for name in PAGES:
        path = site / code / f"{name}.html"
        page, english = parse(path), parse(site / "en" / f"{name}.html")
        assert (page.html["lang"], page.html["dir"]) == (code, "rtl" if code == "ar" else "ltr")
        assert sorted(tag["id"] for tag in page.select("[id]")) == sorted(
            tag["id"] for tag in english.select("[id]")
        )
        assert [link["href"] for link in page.select(".language-menu a")] == [
            f"../{other}/{name}.html" for other in CODES
        ]
        assert page.select_one("meta[name=description]")["content"]
        assert page.select(".sources li")
        assert page.select("footer a[href*='creativecommons.org/licenses/by/4.0']")
        assert [link["href"] for link in page.select(".chapter-menu a")] == [
            f"{other}.html" for other in PAGES[1:]
        ]
        assert len(page.select(".quiz [data-right]")) >= 2 * (name in CHAPTERS)
        assert not page.select("main > .notice, .unmeasured, .unreadable, [style]")
        assert not re.search(r"\{[a-z_]{2,}\}|\*\*|\ufffd", page.main.get_text())
        limit = {"words-in-pieces": 43_000, "your-language": 200_000}.get(name, 60_000)
        assert len(gzip.compress(path.read_bytes())) <= limit


@pytest.mark.parametrize("code", CODES)
def test_the_first_chapter_stands_at_100_merges(site, code):
    page = parse(site / code / "words-in-pieces.html")
    assert counts(page) == [105, 91, 103, 135, 98, 43, 155]
    assert len(page.select(".sentence .unit")) == counts(page)[CODES.index(code)]
    assert len(page.select("[data-figure=merges] tbody tr")) == 100
    assert len(page.select("[data-figure=corpus] .scroller p")) == 14
    assert [mark.get_text() for mark in page.select("[data-figure=corpus] mark")] == ["tou"] * 8


def test_the_first_chapters_prose_gets_its_numbers_from_the_build(site):
    text = prose(site, "words-in-pieces")
    for phrase in ("After 473 merges", "73% are still in pieces", "at merge 58", "le·t·t·res"):
        assert phrase in text
    for phrase in ("the same in 43: Chinese", "from 155 to 499 tokens: Hindi", "up to 15 times"):
        assert phrase in text


@pytest.mark.parametrize("code", CODES)
def test_the_examples_by_hand(site, code):
    stall, low, own = (figure(site, "by-hand", key, code) for key in ("stall", "low", "own"))
    assert merges(stall) == "a+l 27, t+al 21, tal+k 15, s+_ 13, talk+_ 8, talk+s_ 7"
    assert (word_cuts(stall)["stalks"], word_cuts(stall)["walk"]) == ("s·talks_", "w·al·k·_")
    assert merges(low) == "l+o 2, lo+w 2, e+s 2, es+t 2, est+</w> 2, low+</w> 1"
    assert word_cuts(low)["newest"] == "n·e·w·est</w>"
    assert len(own.select(".merge-table tbody tr")) == 6
    assert len(figure(site, "teach", "worked", code).select(".merge-table tbody tr")) == 5


def test_the_inspector(site):
    totals = figure(site, "bytes", "inspector").select("dd")
    assert [total.get_text() for total in totals] == ["9", "9", "12"]
    thumb = figure(site, "bytes", "layers").select(".glyph")[1]
    assert [cell.contents[0] for cell in thumb.select(".code, .byte")] == [
        "128077",
        "240",
        "159",
        "145",
        "141",
    ]
    assert "Merge 3 joins c3 and a9, and so rebuilds é" in prose(site, "bytes")


def test_real_tokenizers_on_article_1(site):
    lists = figure(site, "languages", "prices").select("[data-tokenizer]")
    assert {prices["data-tokenizer"]: counts(prices) for prices in lists[:4]} == {
        "r50k_base": [33, 61, 58, 172, 120, 82, 296],
        "cl100k_base": [33, 50, 44, 74, 88, 52, 182],
        "o200k_base": [33, 41, 38, 41, 44, 37, 54],
        "FacebookAI/xlm-roberta-base": [37, 48, 39, 41, 45, 30, 45],
    }
    assert "between 38 and 69 tokens" in prose(site, "languages")
    assert "15 times as much as English: Shan" in prose(site, "languages")


def test_real_tokenizers_on_the_examples(site):
    rows = parse(site / "en/real-tokenizers.html").select("[data-tokenizer=o200k_base]")
    ids = {units(row): [int(chip["data-id"]) for chip in row.select(".unit")] for row in rows}
    assert len(ids["The·␣market·␣fell·␣sharply·␣yesterday·."]) == 6
    assert ids["Marked·et·␣falt·␣kraft·ig·␣i·␣går·."][0] == 149587
    assert len(ids["123·45·.·67·␣+·␣·89·.·01"]) == 9
    assert (ids["st·raw·berry"], ids["␣strawberry"]) == ([302, 1618, 19772], [101830])
    assert "200,019 tokens" in prose(site, "real-tokenizers")


def test_stems(site):
    def columns(key, code="en"):
        rows = figure(site, "stemming", key, code).select("tbody tr")
        cells = ([cell.get_text() for cell in row.select("td:not(.cut)")] for row in rows)
        return [" ".join(column) for column in zip(*cells, strict=True)]

    assert columns("stems") == [
        "run runner ran run easili fairli",
        "run runner ran run easili fair",
        "run runner run run easili fair",
    ]
    assert columns("loss") == ["posit posit posit"]
    assert [code for code in CODES if not columns("own", code)] == ["zh"]


def test_the_playground_links_to_every_figure_and_a_plan_to_a_few(site):
    figures = {
        f"{name}.html#{tag['id']}"
        for name in CHAPTERS
        for tag in parse(site / "en" / f"{name}.html").select("figure")
    }
    links = parse(site / "en/playground.html").select(".figure-links a")
    assert {link["href"] for link in links} == figures
    assert len(parse(site / "en/teach.html").select(".shorter .figure-links a")) == 5
    assert "A lesson in 45 minutes" in prose(site, "teach")


@pytest.mark.parametrize("copies", [1, 40])
def test_the_next_unit_is_counted_over_the_whole_corpus(tmp_path, copies):
    write(small_project(tmp_path) / "corpora/verne.txt", "\n\n".join([verne()] * copies))
    [followers] = COMPUTED["next-unit"](train_course(read_project(Layers(tmp_path)))).values()
    assert (followers.totals["."], followers.totals["Fogg"]) == (50 * copies, 15 * copies)
    assert sum(follower.times for follower in followers.after["."]) == 50 * copies - 1


def test_a_chat_is_in_harmonys_tokens(site):
    first = figure(site, "special-tokens", "chat").select(".unit")
    assert [int(chip["data-id"]) for chip in first] == [200006, 1428, 200008, 12194, 200007]


def test_the_program_shown_is_the_one_tested(site):
    namespace = {"Counter": Counter, "pairwise": pairwise}
    exec(figure(site, "by-hand", "listing").pre.get_text(), namespace)
    assert namespace["train"](["aaabdaaabac"], 2) == [
        ("a", "a", 4),
        ("aa", "a", 2),
        ("aaa", "b", 2),
    ]


@pytest.mark.parametrize("code", CODES)
def test_each_hard_task_is_shown_on_real_tokens(site, code):
    tasks = figure(site, "words-in-pieces", "tasks", code).select(".columns > div")
    assert [len(task.select(".chips")) for task in tasks] == [1, 2, 2]
