"""Which deck shows, what a fan leaves of it, and the settings for how the table looks."""

import pytest
from playwright.sync_api import expect

from games.templatetags.cards import face
from profiles.preferences import CardBack, Felt
from tests.support.browsers import PHONE
from tests.support.driving import (
    ALLOWED,
    assert_accessible,
    choose_settings,
    phase,
    settle,
    start_game,
    take_turn,
)

pytestmark = pytest.mark.browser

SHOWN = """[...document.querySelectorAll("#hand use[class]")]
  .filter(use => getComputedStyle(use).display !== "none").map(use => use.classList[0])"""
LOOKS = """card => {
  const face = card.querySelector(".face");
  const [paper, ink] = [...face.children].map(part => Number(getComputedStyle(part).opacity));
  const isLifted = getComputedStyle(face).translate.includes("-");
  return [getComputedStyle(face).filter === "none" && paper === 1, ink < 1, isLifted];
}"""
CUT = """[...document.querySelectorAll(".hand > :not(:last-child) :is(.court, .big-pip)")]
  .filter(part => getComputedStyle(part).visibility === "visible")
  .map(part => part.getBoundingClientRect().right
    > part.closest(".card").getBoundingClientRect().right)"""
SHOW_COURTS = """(cards, faces) => {
  const HEADS = "[href='#full-face'], [href='#lady'], [href='#profile']";
  cards.forEach((card, index) => (card.querySelector(".face").outerHTML = faces[index]));
  // What a <use> draws cannot be measured, so each gives way to a copy, down to the heads.
  const figures = ["traditional", "large", "court"].map(name => `[href^='#${name}-']`).join();
  for (let use; (use = document.querySelector(`#hand use:is(${figures})`)); ) {
    const group = document.createElementNS(use.namespaceURI, "g");
    for (const { name, value } of use.attributes) group.setAttribute(name, value);
    const copy = document.querySelector(use.href.baseVal).cloneNode(true);
    [copy, ...copy.querySelectorAll("[id]")].forEach(part => part.removeAttribute("id"));
    group.append(copy);
    use.replaceWith(group);
  }
  document.querySelectorAll(`#hand use:not(${HEADS})`).forEach(part => part.remove());
  dispatchEvent(new Event("resize"));
}"""
CORNERS_SHOWN = """heads => heads.map(head => [head, head.getBoundingClientRect()])
  .filter(([, box]) => box.width)
  .map(([head, { left, right, top, bottom }]) =>
    [[left, top], [right, top], [left, bottom], [right, bottom]].filter(corner =>
      document.elementsFromPoint(...corner).find(part => part.matches(".face")).contains(head)
    ).length)"""
CLOTH_AND_BACK = """stage => {
  const back = stage.appendChild(document.createElement("span"));
  back.className = "card-back";
  const picture = getComputedStyle(back).backgroundImage.split('"')[1];
  back.remove();
  return [getComputedStyle(stage).backgroundColor, picture];
}"""
FAN = """
from games.templatetags.cards import deck_sprite, face
for deck in "classic bauhaus notebook arcade woodland neon observatory".split():
    cards = (f"<span class=card>{face(card, deck)}</span>" for card in ("JC", "QS", "KH", "AD"))
    print(deck_sprite(deck), *cards)
"""


def test_the_deck_follows_the_screen_until_one_is_chosen(site, new_page):
    page = new_page(site, java_script_enabled=False)
    start_game(page)
    table = page.url
    sizes = [(320, 568), (932, 430), (768, 1024), (1280, 800)]
    for deck, expected in [
        (None, ["large", "large", "traditional", "traditional"]),
        ("traditional", ["traditional"] * 4),
        ("large", ["large"] * 4),
    ]:
        if deck:
            page.goto("/settings/")
            page.check(f"[name=deck][value={deck}]")
            with page.expect_navigation():
                page.click("#settings button")
            page.goto(table)
        for (width, height), shown in zip(sizes, expected, strict=True):
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(SHOWN) == [shown] * 13


def test_a_fan_cuts_no_figure_in_half(site, new_page):
    fan = site.python(FAN)
    for options in ({}, PHONE):
        page = new_page(site, **options, java_script_enabled=False)
        start_game(page)
        page.eval_on_selector("#hand", "(hand, fan) => hand.innerHTML = fan", fan)
        assert page.evaluate(CUT) == [False] * 21

    page = new_page(site)
    start_game(page)
    courts = ["2C", *(rank + suit for suit in "CDSH" for rank in "JQK")]
    for deck, width, height, fewest in [
        ("large", 390, 844, 5),
        ("traditional", 390, 844, 24),
        ("traditional", 820, 1180, 24),
        ("traditional", 1440, 800, 24),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        page.locator("#hand .card").evaluate_all(SHOW_COURTS, [face(card, deck) for card in courts])
        settle(page)
        corners = page.locator("#hand use").evaluate_all(CORNERS_SHOWN)
        assert len(corners) >= fewest
        assert set(corners) == {4}, (deck, width)


@pytest.mark.parametrize("is_marked", [True, False])
def test_what_may_be_played_is_marked_unless_that_is_turned_off(site, new_page, is_marked):
    page = new_page(site)
    choose_settings(page, *([] if is_marked else ["plain_hand"]))
    start_game(page)
    barred = page.locator("#hand button[aria-disabled]")
    while phase(page) != "play" or not barred.count():
        take_turn(page)
    page.mouse.move(0, 0)
    settle(page)
    assert barred.first.evaluate(LOOKS) == [True, is_marked, False]
    assert page.locator(ALLOWED).first.evaluate(LOOKS) == [True, False, is_marked]


def save_over_the_table(page, **choices):
    page.click("a[data-sheet][href^='/settings/']")
    for name, value in choices.items():
        if name.startswith("name_"):
            page.fill(f"[name={name}]", value)
        else:
            page.check(f"[name={name}][value={value}]")
    with page.expect_navigation():
        page.click("#settings button")


def test_each_felt_and_card_back_can_be_chosen_at_the_table(site, new_page):
    page, colours = new_page(site, **PHONE), set()
    start_game(page)
    for felt, back in zip(Felt.values, CardBack.values, strict=True):
        save_over_the_table(page, felt=felt, card_back=back)
        colour, picture = page.eval_on_selector("#stage", CLOTH_AND_BACK)
        colours.add(colour)
        assert f"/backs/{back}." in picture
        assert page.request.get(picture).ok
        assert_accessible(page)
    assert len(colours) == len(Felt)


def test_the_computers_go_by_the_names_that_i_give_them(site, new_page):
    page = new_page(site, **PHONE)
    choose_settings(page)
    start_game(page)
    save_over_the_table(page, name_left="Aunt Vi", name_right="O'Neill")
    for side, name in [("left", "Aunt Vi"), ("top", "Trey"), ("right", "O'Neill")]:
        expect(page.locator(f"#sitter-{side} .name")).to_have_text(name)
    for _ in range(3):
        take_turn(page)
    expect(page.locator("#narration")).to_contain_text("O'Neill played")
