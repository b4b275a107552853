import pytest
from playwright.sync_api import expect

from games import engine
from tests.support.browsers import PHONE
from tests.support.driving import (
    ALLOWED,
    CARDS,
    assert_accessible,
    assert_fits_the_screen,
    choose_settings,
    held,
    next_version,
    phase,
    play_until,
    start_game,
    take_turn,
    version,
)

pytestmark = pytest.mark.browser

UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 568, "height": 320}


@pytest.fixture
def page(site, new_page):
    page = new_page(site)
    choose_settings(page)
    return page


def test_a_whole_game_by_mouse_is_accessible_in_every_phase(page):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    page.goto("/")
    assert_accessible(page)
    start_game(page, limit=50)
    page.wait_for_selector("[data-connected]")
    for wanted in ("pass", "play", "hand-over", "game-over"):
        play_until(page, wanted)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert_accessible(page)

    record = engine.read_record(page.request.get(f"{page.url}record.hearts").text())
    totals = page.locator(".sums strong").all_inner_texts()
    assert record.game.is_over
    assert sorted(record.game.totals) == [int(total) for total in totals]
    assert len(sent) >= 13 * len(record.game.hands)
    with page.expect_navigation():
        page.click("#play-again button")
    assert phase(page) == "pass"


def test_a_hand_by_keyboard_alone_is_read_aloud(page):
    page.goto("/")
    while page.evaluate("document.activeElement.textContent") != "Play now":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-connected]")
    page.evaluate(
        """() => { window.heard = []; new MutationObserver(changes => changes.forEach(change =>
             change.addedNodes.forEach(line => heard.push(line.textContent))))
             .observe(document.querySelector("#narration"), { childList: true }) }"""
    )
    dealt = held(page)
    with next_version(page):
        for key in ("1", "2", "2", "f", "ArrowLeft", "Enter", "Enter"):
            page.keyboard.press(key)
    assert set(dealt) - set(held(page)) == {dealt[0], dealt[11], dealt[12]}

    while phase(page) == "play":
        wanted = page.locator(ALLOWED).last.get_attribute("value")
        with next_version(page):
            if len(held(page)) % 2:
                page.keyboard.press("123456789asdf"[held(page).index(wanted)])
            else:
                while page.evaluate("document.activeElement.value") != wanted:
                    page.keyboard.press("ArrowRight")
                page.keyboard.press("Enter")
        assert wanted not in held(page)

    heard = " ".join(page.evaluate("heard"))
    assert all(f"played the {card.name}." in heard for card in engine.DECK)
    assert heard.index("passed you the") < heard.index("played the")
    assert heard.count("took the trick") == 13
    assert heard.count(", total ") == 4
    with next_version(page):
        page.keyboard.press("Enter")
    assert phase(page) == "pass"


def test_a_hand_by_touch_has_large_targets_upright_and_sideways(site, new_page):
    page = new_page(site, **PHONE)
    choose_settings(page)
    start_game(page)
    while True:
        for size in (SIDEWAYS, UPRIGHT):
            page.set_viewport_size(size)
            assert_fits_the_screen(page)
        if phase(page) == "hand-over":
            break
        take_turn(page, "tap")
    assert_accessible(page)


def test_a_whole_game_without_javascript(site, new_page):
    page = new_page(site, java_script_enabled=False, reduced_motion="reduce")
    start_game(page, limit=50)
    take_turn(page)
    take_turn(page)
    expect(page.locator("#prompt")).to_contain_text("You played the")
    play_until(page, "game-over")
    expect(page.locator(".standings .place")).to_have_count(4)


def test_cards_move_at_normal_speed_while_the_table_waits(site, new_page):
    page = new_page(site)
    start_game(page)
    take_turn(page)
    phase(page)
    page.evaluate(
        """() => { window.moved = new Set(); const animate = Element.prototype.animate;
             Element.prototype.animate = function (...given) {
               if (this.matches(".laid")) moved.add(this.id);
               return animate.apply(this, given) } }"""
    )
    card = page.locator(ALLOWED).first.get_attribute("value")
    take_turn(page)
    assert page.evaluate("moved.size") >= 4
    assert page.evaluate("id => moved.has(id)", f"laid-{card}")


def test_a_dimmed_card_says_why_and_is_not_played(page):
    start_game(page)
    while not page.locator(f"[data-phase=play] {CARDS}[aria-disabled]").count():
        take_turn(page)
    before = version(page)
    page.locator(f"{CARDS}[aria-disabled]").first.click(force=True)
    expect(page.locator("#notice")).to_contain_text("You ")
    page.reload()
    assert version(page) == before


def test_tap_twice_lifts_a_card_before_playing_it(page):
    choose_settings(page, "tap_twice")
    start_game(page)
    take_turn(page)
    page.locator(ALLOWED).first.click()
    expect(page.locator(".lifted")).to_have_count(1)
    with next_version(page):
        page.click(".lifted")
    assert len(held(page)) == 12


def test_a_double_click_plays_one_card_and_is_not_scolded(page):
    start_game(page)
    take_turn(page)
    with next_version(page):
        page.locator(ALLOWED).first.evaluate("card => { card.click(); card.click() }")
    # The table can answer between the two clicks, and put another card under the pointer.
    page.locator(ALLOWED).first.dispatch_event("click", {"detail": 2})
    with next_version(page):
        page.locator("#undo button").dispatch_event("click")
    assert len(held(page)) == 13
    assert page.text_content("#notice") == ""


def test_a_double_click_opens_a_sheet_and_only_a_click_outside_closes_it(page):
    start_game(page)
    page.locator("#open-rules").evaluate("link => { link.click(); link.click() }")
    page.hover("#sheet h1")
    assert page.text_content("#notice") == ""
    page.mouse.down()
    page.mouse.move(5, 5)
    page.mouse.up()
    assert page.is_visible("#sheet")
    page.mouse.click(5, 5)
    expect(page.locator("#sheet")).to_be_hidden()


def test_undo_works_while_the_card_is_still_moving(page):
    start_game(page)
    take_turn(page)
    page.evaluate("document.querySelector('#stage').dataset.speed = 'slow'")
    before = held(page)
    page.locator(ALLOWED).first.click()
    page.wait_for_selector("[data-phase=wait]")
    page.keyboard.press("u")
    page.wait_for_selector("[data-turn$='.1']")
    assert (phase(page), held(page)) == ("play", before)


def test_a_silent_socket_is_replaced_once(page):
    page.clock.install()
    page.add_init_script(
        """window.sockets = [];
           window.WebSocket = class extends WebSocket {
             constructor(...given) {
               super(...given);
               this.ended = new Promise(done => this.addEventListener("close", done));
               sockets.push(this);
             } }"""
    )
    start_game(page)
    page.wait_for_selector("[data-connected]")
    page.evaluate("sockets[0].send = () => {}; dispatchEvent(new Event('online'))")
    page.clock.fast_forward(6000)
    page.evaluate("sockets[0].ended")
    page.clock.fast_forward(300)
    page.wait_for_selector("[data-connected]")
    page.clock.fast_forward(6000)
    assert page.evaluate("sockets.map(socket => socket.readyState)") == [3, 1]
    take_turn(page)


def test_hint_undo_and_the_sheets(page):
    start_game(page)
    page.locator(CARDS).first.check()
    page.keyboard.press("h")
    expect(page.locator(".hinted")).to_have_count(3)
    expect(page.locator(f"{CARDS}:checked")).to_have_count(1)
    assert_accessible(page)
    dealt = held(page)
    page.locator(CARDS).first.uncheck()
    take_turn(page)
    with next_version(page):
        page.click("#undo button")
    assert (phase(page), held(page)) == ("pass", dealt)

    for link in page.locator("[data-sheet]").all():
        link.click()
        expect(page.locator("#sheet h1")).to_be_visible()
        assert_accessible(page)
        page.keyboard.press("1")
        page.keyboard.press("Escape")
    expect(page.locator(f"{CARDS}:checked")).to_have_count(0)

    old = page.url
    page.keyboard.press("r")
    with page.expect_navigation():
        page.click("text=Resign and deal")
    assert page.url != old
    page.goto(old)
    expect(page.locator("#verdict")).to_have_text("You resigned")


def test_a_browser_shortcut_is_left_to_the_browser(page):
    start_game(page)
    was_taken = """init => !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...init }))"""
    for modifier in ("ctrlKey", "metaKey", "altKey"):
        assert not page.evaluate(was_taken, {"key": "1", modifier: True})
    assert page.evaluate(was_taken, {"key": "1"})


def test_two_tabs_stay_in_step(page):
    start_game(page)
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector("[data-connected]")
    for acting, watching in ((page, other), (other, page)):
        with next_version(watching):
            take_turn(acting)
        assert held(page) == held(other)


def test_master_answers_in_the_background(page):
    start_game(page, level="master")
    play_until(page, "hand-over")
    expect(page.locator(".haul .chip")).to_have_count(14)


def test_killing_the_server_loses_nothing(own_site, new_page):
    page = new_page(own_site)
    choose_settings(page)
    start_game(page)
    for _ in range(3):
        take_turn(page)
    before = held(page), version(page)
    own_site.kill()
    expect(page.locator("#offline")).to_contain_text("Reconnecting")
    page.locator(ALLOWED).first.click()
    expect(page.locator("#notice")).to_contain_text("offline")
    own_site.start()
    page.wait_for_selector("[data-connected]")
    assert (held(page), version(page)) == before
    take_turn(page)

    page.goto("/")
    page.click("text=Resume")
    expect(page.locator(CARDS)).to_have_count(10)


@pytest.mark.parametrize("path", ["/", "/rules/", "/settings/", "/nowhere/"])
def test_plain_pages_are_accessible_and_fit_a_phone(site, new_page, path):
    page = new_page(site, **PHONE)
    page.goto(path)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
