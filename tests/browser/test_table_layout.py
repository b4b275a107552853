"""How the table uses the screen, what it shows for a moment, and what it costs to load."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import DESKTOP, PHONE
from tests.support.driving import (
    CARDS,
    assert_fits_the_screen,
    next_version,
    phase,
    play_until,
    start_game,
    take_turn,
)
from tests.support.lines import seated

pytestmark = pytest.mark.browser

SCREENS = [(320, 568), (375, 553), (390, 844), (568, 320), (844, 390), (820, 1180), (1440, 800)]
ROWS = """cards => Object.values(Object.groupBy(cards, card => `${card.offsetTop}px`))
  .map(row => row.map(card => card.querySelector("input").value[1]).join(""))"""
PLACES = "parts => parts.map(part => part.getBoundingClientRect().toJSON())"
GIVE_SUITS = """(cards, suits) => {
  cards.forEach((card, index) => (card.value = `2${suits[index]}`));
  dispatchEvent(new Event("resize"));
}"""
FANS = """seats => seats.map(seat => [Number(seat.dataset.held),
  [...seat.querySelectorAll(".backs > *")]
    .filter(back => getComputedStyle(back).opacity > 0).length])"""
PITCHES_OF_THE_MOMENTS = """async () => {
  const script = name => import(`/static/js/table/${name}.js`);
  const [{ showMoments }, { wakeSound }] = await Promise.all(["moments", "sound"].map(script));
  let pitches;
  window.AudioContext = class extends AudioContext {
    get state() { return "running"; } // The machine may have no speaker.
    async resume() {}
  };
  OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value); };
  OscillatorNode.prototype.stop = () => {};
  document.querySelector("#stage").dataset.speed = "instant";
  await wakeSound();
  return [{ card: "2H", breaks: true }, { card: "QS" }, { card: "KS" }].map(play => {
    pitches = [];
    showMoments(play);
    return pitches;
  });
}"""
NOTE_WHAT_MOVES = """() => {
  window.seen = [];
  new MutationObserver(changes => changes.forEach(({ addedNodes }) =>
    addedNodes.forEach(added => seen.push(added.className))))
    .observe(document.querySelector("#stage"), { childList: true });
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    seen.push(`moved in ${this.parentElement.className}`);
    return animate.apply(this, given);
  };
  document.querySelector("#stage").dataset.speed = "fast";
  const later = setTimeout; // The pauses between cards are left out.
  window.setTimeout = (action, ms, ...given) => later(action, ms < 1000 ? 0 : ms, ...given);
}"""


def test_the_hand_has_a_fifth_of_every_screen_and_a_long_hint_moves_nothing(site, new_page):
    page = seated(site, new_page)[0].page

    def places_on(screens):
        for width, height in screens:
            page.set_viewport_size({"width": width, "height": height})
            assert_fits_the_screen(page)
            assert page.locator("#hand").bounding_box()["height"] > height / 5
            top = page.locator("#prompt, .hint").last.bounding_box()["y"]
            for box in (laid.bounding_box() for laid in page.locator(".laid").all()):
                assert box["y"] + box["height"] < top + 2
            yield page.locator(".sitter, .laid, #hand, #pass").evaluate_all(PLACES)

    for screens in ([(320, 568)], SCREENS):  # While passing, and then in play.
        before = list(places_on(screens))
        with next_version(page):
            page.click("#hint button")
        page.locator(".hint").evaluate("hint => hint.textContent = 'Play a heart. '.repeat(21)")
        assert list(places_on(screens)) == before
        if phase(page) == "pass":
            take_turn(page)


def test_rows_break_between_suits_where_that_fits(site, new_page):
    page = seated(site, new_page, **PHONE)[0].page
    for width, rows in [
        (320, ["CCDDD", "SSSSHHHH"]),
        (320, ["CCCCDDDD", "SSSHH"]),
        (320, ["CCCCDD", "DDDSSSH"]),
        (390, ["CCCC", "DDDDDSSSH"]),
        (390, ["CDDDDD", "DDDDDSH"]),
    ]:
        page.set_viewport_size({"width": width, "height": 568})
        page.locator(CARDS).evaluate_all(GIVE_SUITS, "".join(rows))
        assert page.locator(".card").evaluate_all(ROWS) == rows
        assert_fits_the_screen(page)


def test_each_fan_shows_as_many_backs_as_its_seat_holds(site, new_page):
    page = seated(site, new_page)[0].page
    while phase(page) != "hand-over":
        fans = page.locator(".sitter").evaluate_all(FANS)
        assert all(held == shown for held, shown in fans)
        played = int(page.get_attribute("#table", "data-played"))
        assert sum(held for held, _ in fans) == 52 - played
        take_turn(page)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_hand_has_its_two_moments_and_moves_unless_motion_is_reduced(site, new_page, motion):
    page = seated(site, new_page, reduced_motion=motion)[0].page
    page.evaluate(NOTE_WHAT_MOVES)
    play_until(page, "hand-over")
    take_turn(page)
    seen = page.evaluate("seen")
    assert (seen.count("moment break"), seen.count("moment queen")) == (1, 1)
    moving = {"flying", "moved in trick", "moved in backs", "moved in card"}
    assert moving & set(seen) == (set() if motion == "reduce" else moving)
    expect(page.locator(".moment, .flying")).to_have_count(0)


def test_each_moment_has_its_own_sound_unless_sound_is_off(site, new_page):
    page = seated(site, new_page)[0].page
    page.eval_on_selector("#stage", "stage => stage.toggleAttribute('data-sound', false)")
    assert page.evaluate(PITCHES_OF_THE_MOMENTS) == [[], [], []]
    page.reload()
    page.eval_on_selector("#stage", "stage => stage.toggleAttribute('data-sound', true)")
    heart, queen, king = page.evaluate(PITCHES_OF_THE_MOMENTS)
    assert min(heart) > max(queen)
    assert king == []


def test_the_browsers_bars_follow_the_felt_into_the_dark(site, new_page):
    page = seated(site, new_page)[0].page
    for scheme, colour in [("dark", "#0a1f1a"), ("light", "#0d4636")]:
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("[name=theme-color]")).to_have_attribute("content", colour)


@pytest.mark.parametrize("device", [PHONE, DESKTOP])
def test_the_first_load_of_a_table_is_under_100_kb(site, new_page, device):
    home, requests = new_page(site, **device), []
    start_game(home)
    page = new_page(site, **device, storage_state=home.context.storage_state())
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(home.url, wait_until="networkidle")
    sizes = {request.url: request.sizes()["responseBodySize"] for request in requests}
    assert any("table/main" in url for url in sizes)
    assert sum(sizes.values()) < 100_000, sorted(sizes.items(), key=lambda each: -each[1])
