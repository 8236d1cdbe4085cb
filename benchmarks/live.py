"""The playground's o200k_base in Chromium, beside js-tiktoken and gpt-tokenizer."""

import gzip
import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from inpieces.build import build
from inpieces.check.chromium import launch_options
from tests.support import NODE_MODULES, articles, configure, write

from .timing import real_text

# Milliseconds for a page to finish painting and collecting, which would else be timed too.
SETTLING = 1000
SCRIPTS = {
    "six Cyrillic languages": "ru uk bg be mk kk",
    "six Indian scripts": "hi bn ta te kn gu",
    "six East Asian languages": "zh ja ko th km my",
}
READY = """async () => {
    const pane = document.querySelector(".pane");
    while (pane.ariaBusy !== "false") await new Promise((done) => setTimeout(done));
    return performance.now();
}"""
TRAIN = """async (text) => {
    const box = document.querySelector("[name=corpus]");
    const pane = document.querySelector(".pane + .pane");
    const pasted = new DataTransfer();
    pasted.setData("text", text);
    let [longest, last, isDone] = [0, performance.now(), false];
    const start = last;
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData: pasted }));
    while (!isDone) {
        await new Promise((done) => setTimeout(done));
        isDone = pane.getAttribute("aria-busy") === "false";
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    }
    return [last - start, longest];
}"""
PASTE = """(text) => {
    const box = document.querySelector("textarea");
    box.value = text;
    const start = performance.now();
    box.dispatchEvent(new Event("input"));
    return performance.now() - start;
}"""
TIME_COUNT = """(text) => {
    const start = performance.now();
    return [count(text), performance.now() - start];
}"""
COUNTER = """import { loadCutter } from "../lib/encoding.js";
window.loadCounter = async () => {
    const cutter = await loadCutter("o200k_base");
    window.count = (text) => cutter.cut(text, Infinity).count(Infinity);
};"""
PEER_PAGE = """<script src="base64-js/base64js.min.js"></script>
<script type="importmap">
{"imports": {"base64-js": "data:text/javascript,export default base64js"}}
</script>"""
LOAD_PEERS = {
    "js-tiktoken": """async () => {
        const { Tiktoken } = await import("./js-tiktoken/dist/lite.js");
        const ranks = await import("./js-tiktoken/dist/ranks/o200k_base.js");
        const encoding = new Tiktoken(ranks.default);
        window.count = (text) => encoding.encode(text, [], []).length;
    }""",
    "gpt-tokenizer": """async () => {
        const { encode } = await import("./gpt-tokenizer/esm/encoding/o200k_base.js");
        window.count = (text) => encode(text).length;
    }""",
}


def playground(scratch: Path) -> Iterator[str]:
    write(configure(scratch) / "site_src/pages/playground.js", COUNTER)
    build(scratch, scratch / "out", live=["o200k_base"])
    path = scratch / "out/hi/playground.html"
    yield f"gzipped: {len(gzip.compress(path.read_bytes())) / 1e6:.2f} MB"
    chinese = _chinese()
    texts = {
        "English": real_text(100_000),
        "unspaced Chinese": chinese,
        "one letter": "a" * 100_000,
    }
    with sync_playwright() as tool:
        browser = tool.chromium.launch(**launch_options())
        for name, text in texts.items():
            ready, counted = map(
                median, zip(*(_use(browser, path, text) for _ in range(3)), strict=True)
            )
            yield f"ready after {ready:.0f} ms; 100,000 of {name} in both panes: {counted:.0f} ms"
        alone = _count(browser, path, "ours", chinese)[1]
        yield f"100,000 of unspaced Chinese, counting alone: {alone:.0f} ms"
        yield "| Counting alone | inpieces | js-tiktoken | gpt-tokenizer |"
        # The peers take quadratic time without spaces, so that text is shorter.
        for name, text in (
            ("100,000 of English", texts["English"]),
            *(
                (f"The Declaration in {name}", _declarations(tags))
                for name, tags in SCRIPTS.items()
            ),
            ("2,000 of Chinese", chinese[:2000]),
        ):
            results = [_count(browser, path, library, text) for library in ("ours", *LOAD_PEERS)]
            assert len({tokens for tokens, _ in results}) == 1
            yield f"| {name} | " + " | ".join(f"{time:.0f} ms" for _, time in results) + " |"


def trainer(scratch: Path) -> Iterator[str]:
    """From a paste until the pane shows its cut with 1,000 merges."""
    build(configure(scratch, languages=["en"]), scratch / "out")
    texts = {
        "100,000 of English": real_text(100_000),
        "100,000 unspaced": "".join(real_text(200_000).split())[:100_000],
        "100,000 of Chinese": _chinese(),
        "1 MB of English": real_text(1_000_000),
    }
    yield "| Text | Trained and drawn | Slowed 4 times | Its longest task |"
    with sync_playwright() as tool:
        browser = tool.chromium.launch(**launch_options())
        for name, text in texts.items():
            results = []
            for rate in (1, 4):
                with browser.new_page() as page:
                    page.goto((scratch / "out/en/playground.html").as_uri())
                    session = page.context.new_cdp_session(page)
                    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
                    results += page.evaluate(TRAIN, text)
            yield f"| {name} | {results[0]:.0f} ms | {results[2]:.0f} ms | {results[3]:.0f} ms |"


def _declarations(tags: str) -> str:
    return "\n\n".join(map(articles, tags.split()))


def _chinese() -> str:
    han = [character for character in articles("zh") if character.isalpha()]
    return "".join(random.Random(0).choices(han, k=100_000))


def _use(browser: Browser, path: Path, text: str) -> tuple[float, float]:
    with browser.new_page() as page:
        page.goto(path.as_uri())
        ready = page.evaluate(READY)
        page.wait_for_timeout(SETTLING)
        return ready, page.evaluate(PASTE, text)


def _count(browser: Browser, path: Path, library: str, text: str) -> tuple[int, float]:
    """A fresh page for each run, so that nothing is cached."""
    runs = []
    for _ in range(5):
        with browser.new_page() as page:
            _load(page, path, library)
            page.wait_for_timeout(SETTLING)
            runs.append(page.evaluate(TIME_COUNT, text))
    return runs[0][0], median(time for _, time in runs)


def _load(page: Page, path: Path, library: str) -> None:
    if library == "ours":
        page.goto(path.as_uri())
        page.evaluate("loadCounter()")
        return
    origin = "https://peers.invalid/"
    page.route(
        "**/*",
        lambda route: route.fulfill(path=NODE_MODULES / route.request.url.removeprefix(origin)),
    )
    page.route(origin, lambda route: route.fulfill(body=PEER_PAGE, content_type="text/html"))
    page.goto(origin)
    page.evaluate(LOAD_PEERS[library])
