import http.client
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import configure, copy_strings, edit, publish, snapshot, write


@pytest.fixture
def server(project):
    write(publish(project, "fr") / "translations/fr/words-in-pieces.yml", "title: Premier")
    copy_strings(project, "en/words-in-pieces.yml")
    command = [sys.executable, "-m", "inpieces", "serve", "--project", project, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield server
        server.terminate()


@pytest.fixture
def url(server):
    return re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]


def test_a_save_reloads_in_place_and_a_mistake_shows_until_fixed(visit, project, url):
    french = project / "translations/fr/words-in-pieces.yml"
    page = visit(f"{url}fr/words-in-pieces.html")
    page.evaluate("scrollTo(0, 900)")
    write(french, "title: Second")
    expect(page.locator("h1")).to_have_text("Second")
    page.wait_for_function("() => scrollY > 800")

    write(french, "summary: a\ntitle: Étape 1 : les jetons")
    expect(page.locator("#mistakes")).to_contain_text("fr/words-in-pieces.yml:2:")
    expect(page.locator("#mistakes")).to_be_visible()
    write(french, "title: Troisième")
    expect(page.locator("h1")).to_have_text("Troisième")
    expect(page.locator("#mistakes")).to_be_hidden()


def test_english_corpora_and_styles_reach_every_language(visit, project, url):
    page = visit(f"{url}fr/words-in-pieces.html")
    edit(project / "translations/en/words-in-pieces.yml", "The method\n", "The recipe\n")
    expect(page.locator("#method")).to_have_text("The recipe")
    write(project / "corpora/verne.txt", "un autre texte")
    expect(page.locator("[data-figure=corpus] .scroller")).to_have_text("un autre texte")
    write(project / "site_src/pages/words-in-pieces.css", "h1 { color: rgb(1, 2, 3) }")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")


def test_a_mistake_that_only_rendering_finds_shows_too(visit, project, url):
    page = visit(f"{url}en/words-in-pieces.html")
    english = project / "translations/en/words-in-pieces.yml"
    edit(english, "title: The method", "title: The {method}")
    expect(page.locator("#mistakes")).to_contain_text("no value for {method}")
    edit(english, "{method}", "way")
    expect(page.locator("#method")).to_have_text("The way")


def test_the_terminal_names_a_mistake_on_a_page_that_nobody_has_opened(project, server, url):
    assert server.stdout.readline() == "Up to date.\n"
    write(project / "translations/fr/teach.yml", "worksheet:\n  words: 12 123")
    assert server.stdout.readline() == "Up to date.\n"
    configure(project, extras=["teach"])
    assert server.stdout.readline().startswith(f"{project}/translations/fr/teach.yml:2: an example")


def test_mistakes_in_languages_that_nobody_has_opened_are_named_together(project, server, url):
    assert server.stdout.readline() == "Up to date.\n"
    write(project / "translations/es/index.yml", "titel: Hola")
    write(project / "translations/ru/index.yml", "titel: Привет")
    configure(project, languages=["fr", "es", "ru"])
    lines = iter(server.stdout.readline, "")
    assert "es/index.yml:1:" in next(line for line in lines if "index.yml" in line)
    assert "ru/index.yml:1:" in [next(lines) for _ in range(3)][-1]


def test_a_folder_that_is_deleted_and_restored_is_still_followed(visit, project, url):
    page = visit(f"{url}fr/words-in-pieces.html")
    shutil.rmtree(project / "translations")
    expect(page.locator("h1")).not_to_have_text("Premier")
    for title in ("Revenu", "Encore"):
        write(project / "translations/fr/words-in-pieces.yml", f"title: {title}")
        expect(page.locator("h1")).to_have_text(title)


@pytest.mark.parametrize(
    ("path", "host", "status"),
    [
        ("/", "localhost", 200),
        ("/fr", "localhost", 302),
        ("/", "example.org", 403),
        ("/../site_src/site.yml", "localhost", 404),
    ],
)
def test_serves_only_the_site_and_only_to_this_computer(url, path, host, status):
    connection = http.client.HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers={"Host": host})
    assert connection.getresponse().status == status


def test_no_reload_code_is_in_a_built_site(site):
    assert not any(
        b".changes" in content or b"connect-src" in content for content in snapshot(site).values()
    )
