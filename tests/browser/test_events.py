"""After every event, the page is the table that the server would draw."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.driving import ALLOWED, CARDS, next_version, phase, start_game, version
from tests.support.lines import seated

pytestmark = pytest.mark.browser

# Left out: the cards that led here, what counts down, and what only a page with scripts has.
OUTLINES = """async () => {
  const outline = node => {
    if (node.nodeType === Node.TEXT_NODE) return node.data.trim().replace(/\\s+/g, " ");
    if (node.matches("#moves, [name=csrfmiddlewaretoken]")) return "";
    const attributes = [...node.attributes]
      .filter(({name}) => node.id !== "pass" || name !== "aria-disabled")
      .filter(({name}) => !["data-from", "data-time-left", "style"].includes(name))
      .map(({name, value}) => `${name}=${value.replace(" late", "")}`).sort();
    const inside = node.matches("[data-countdown]") ? [] : [...node.childNodes].map(outline);
    return [`<${node.localName} ${attributes}>`, ...inside].filter(Boolean).join("\\n");
  };
  const answer = await fetch(location.pathname, {headers: {"HX-Request": "true"}});
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  const {version} = fresh.querySelector("#table").dataset;
  while (document.querySelector("#table").dataset.version !== version) {
    await new Promise(done => setTimeout(done, 10));
  }
  return [document, fresh].map(each => outline(each.querySelector("#table")).split("\\n"));
}"""


def assert_as_drawn(page):
    shown, drawn = page.evaluate(OUTLINES)
    assert shown == drawn


def act(page, chance):
    """Clicks are scripted, which is quicker, and other tests use a real pointer."""
    click = (
        "(controls, picks) => picks.forEach(pick => controls.at(pick % controls.length).click())"
    )
    with next_version(page):
        match phase(page):
            case "pass":
                page.eval_on_selector_all(CARDS, click, chance.sample(range(13), 3))
                page.eval_on_selector_all("#pass", click, [0])
            case "play":
                page.eval_on_selector_all(ALLOWED, click, [chance.randrange(13)])
            case _:
                page.eval_on_selector_all("#next-hand button", click, [0])


@pytest.mark.parametrize("preset", ["classic", "omnibus"])
def test_against_computers_with_undo_hints_lost_frames_and_reconnects(site, new_page, preset):
    (line,), chance, turns = seated(site, new_page, preset, 1), Random(preset), 0
    page = line.page
    while phase(page) != "game-over":
        turns += 1
        if turns % 9 == 4:
            line.lose_one(lambda event: "turn" not in event)
        if turns % 11 == 7:
            line.cut()
        for tool in ("#undo", "#hint") if turns % 8 == 5 and phase(page) == "play" else ():
            if page.is_enabled(f"{tool} button"):
                with next_version(page):
                    page.click(f"{tool} button")
                assert_as_drawn(page)
        act(page, chance)
        assert_as_drawn(page)
    assert line.count("{") > 3 * line.count('<div id="table"')
    assert max(len(frame.encode()) for frame in line.frames if frame.startswith("{")) < 600


@pytest.mark.parametrize("preset", ["classic", "omnibus"])
def test_at_a_live_table_where_a_whole_change_is_lost(site, new_page, preset):
    lines, chance = seated(site, new_page, preset, 2), Random(preset)
    pages, lost = [line.page for line in lines], 0
    while pages[0].get_attribute("#table", "data-hand") == "1":
        phases = [page.get_attribute("#table", "data-phase") for page in pages]
        actor = next(number for number, each in enumerate(phases) if each != "wait")
        other = lines[1 - actor]
        if phases[actor] == "play" and version(pages[actor]) in (5, 12):
            other.lose_one(lambda event: "turn" in event)
            act(pages[actor], chance)
            assert version(other.page) < version(pages[actor])
            other.page.evaluate("dispatchEvent(new Event('online'))")  # As the heartbeat would.
            lost += 1
        else:
            act(pages[actor], chance)
        for page in pages:
            assert_as_drawn(page)
    assert lost == 2


def test_saving_settings_keeps_the_chosen_pass(site, new_page):
    page = seated(site, new_page, "classic", 1)[0].page
    for index in (1, 5):
        page.click(f"{CARDS} >> nth={index}")
    chosen = "cards => cards.map(card => card.value)"
    before = page.eval_on_selector_all(f"{CARDS}:checked", chosen)
    page.click("[aria-label=Settings]")
    page.check("[name=sort_order][value=falling]")
    with page.expect_navigation():
        page.click("#settings button")
    page.wait_for_selector("#stage[data-connected]")
    assert sorted(page.eval_on_selector_all(f"{CARDS}:checked", chosen)) == sorted(before)


def test_a_pass_that_waits_on_a_held_lock_says_so(own_site, new_page):
    page = new_page(own_site)
    start_game(page)
    page.wait_for_selector("#stage[data-connected]")
    for number in range(3):
        page.locator(CARDS).nth(number).evaluate("card => card.click()")
    with closing(sqlite3.connect(own_site.folder / "hearts.sqlite3")) as database:
        database.execute("BEGIN IMMEDIATE")
        page.locator("#pass").click()
        expect(page.get_by_text("The server could not answer")).to_be_visible()
    expect(page.locator("#table")).to_have_attribute("data-phase", "play")
