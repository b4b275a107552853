"""A card answers the hand at once, whether it is tapped, dragged or flicked."""

import pytest
from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.driving import (
    ALLOWED,
    CARDS,
    held,
    next_version,
    phase,
    take_turn,
    version,
)
from tests.support.lines import seated

pytestmark = pytest.mark.browser

FORBIDDEN = f"[data-phase=play] {CARDS}[aria-disabled]"
WATCH_THE_NEXT_FRAME = """() => {
  window.moving = new Promise(done => addEventListener("click", () => requestAnimationFrame(() =>
    done(document.getAnimations().map(each => each.effect.target.id))), { once: true }));
}"""
TAP_ON_WINNING = """() => {
  new MutationObserver(() => {
    if (window.led || !document.querySelector(".laid.bottom.winning")) return;
    const card = document.querySelector(".card:not([value$=H])");
    window.led = card.value;
    card.click();
  }).observe(document.body, { subtree: true, attributeFilter: ["class"] });
  document.querySelector("#stage").dataset.speed = "fast";
}"""


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag_by_mouse(page, *path):
    page.mouse.move(*path[0])
    page.mouse.down()
    for point in path[1:]:
        page.mouse.move(*point, steps=2)
    page.mouse.up()


def drag_by_finger(page, *path, seconds_a_step=0.2):
    """Each touch carries its own time, so the machine's speed is not the finger's."""
    device = page.context.new_cdp_session(page)
    start = page.evaluate("Date.now() / 1000")
    kinds = ["touchStart", *["touchMove"] * (len(path) - 1), "touchEnd"]
    for number, kind in enumerate(kinds):
        points = [{"x": x, "y": y} for x, y in path[number : number + 1]]
        touch = {"type": kind, "touchPoints": points, "timestamp": start + number * seconds_a_step}
        device.send("Input.dispatchTouchEvent", touch)
    device.detach()


def play_until_a_card_is_forbidden(page):
    while phase(page) != "play" or not page.locator(FORBIDDEN).count():
        take_turn(page)


@pytest.mark.parametrize(("drag", "device"), [(drag_by_mouse, {}), (drag_by_finger, PHONE)])
def test_a_hand_is_played_by_dragging(site, new_page, drag, device):
    page = seated(site, new_page, switches=["tap_twice"], **device)[0].page
    table = middle(page, "#felt")
    for index in (0, 4, 12):
        drag(page, middle(page, f"{CARDS} >> nth={index}"), table)
    expect(page.locator(f"{CARDS}:checked")).to_have_count(3)
    with next_version(page):
        page.click("#pass")
    for left in reversed(range(13)):
        assert phase(page) == "play"
        card = page.locator(ALLOWED).first.get_attribute("value")
        with next_version(page):
            drag(page, middle(page, ALLOWED), table)
        assert (len(held(page)), card in held(page)) == (left, False)
    assert phase(page) == "hand-over"


def test_a_short_drag_plays_a_card_only_if_it_is_a_flick(site, new_page):
    page = seated(site, new_page, **PHONE)[0].page
    take_turn(page)
    x, y = middle(page, ALLOWED)
    path = [(x, y), (x, y - 20), (x, y - 40)]
    drag_by_finger(page, *path)
    expect(page.locator(".dragged, .gone")).to_have_count(0)
    assert len(held(page)) == 13
    with next_version(page):
        drag_by_finger(page, *path, seconds_a_step=0.01)
    assert len(held(page)) == 12


def test_a_card_that_is_dragged_back_or_is_forbidden_stays_in_the_hand(site, new_page):
    page = seated(site, new_page)[0].page
    play_until_a_card_is_forbidden(page)
    before, table, card = version(page), middle(page, "#felt"), middle(page, ALLOWED)
    drag_by_mouse(page, card, table, card)
    assert page.locator(".gone").count() == 0
    drag_by_mouse(page, middle(page, FORBIDDEN), table)
    expect(page.locator("#notice")).to_contain_text("You ")
    page.reload()
    assert version(page) == before


def test_a_tapped_card_is_moving_by_the_next_frame_however_late_the_answer(site, new_page):
    (line,) = seated(site, new_page, **PHONE)
    page = line.page
    take_turn(page)
    before, card = version(page), page.locator(ALLOWED).first.get_attribute("value")
    page.evaluate("document.querySelector('#stage').dataset.speed = 'normal'")
    page.evaluate(WATCH_THE_NEXT_FRAME)
    line.loses = lambda frame: True
    page.locator(ALLOWED).first.tap()
    assert f"laid-{card}" in page.evaluate("moving")
    assert version(page) == before


def test_a_card_that_the_server_refuses_comes_back_with_the_reason(site, new_page):
    page = seated(site, new_page)[0].page
    play_until_a_card_is_forbidden(page)
    card, trick = page.locator(FORBIDDEN).first.element_handle(), page.locator(".laid").count()
    lying = card.evaluate(
        """card => { card.removeAttribute("aria-disabled"); card.click(); card.ariaDisabled = true;
             return document.querySelectorAll(".laid").length }"""
    )
    assert lying == trick + 1
    expect(page.locator("#notice")).to_contain_text("You ")
    assert (page.locator(".laid").count(), card.is_visible()) == (trick, True)
    take_turn(page)


def test_a_player_may_lead_while_the_trick_is_still_being_swept_up(site, new_page):
    page = seated(site, new_page)[0].page
    take_turn(page)
    page.evaluate(TAP_ON_WINNING)
    while not (led := page.evaluate("window.led")):
        take_turn(page)
    expect(page.locator(f"#play-{led}")).to_have_count(0)
