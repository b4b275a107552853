import re

import pytest

from tests.support.pages import Page


def marked(response):
    """The menu's marked links, and how each is marked."""
    menu = Page(re.search(r'<div id="menu".*?</div>', Page(response).html, re.DOTALL)[0])
    return [(link["href"], link["aria-current"]) for link in menu.all() if "aria-current" in link]


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("/", [("/", "page")]),
        ("/challenges/", [("/challenges/", "page")]),
        ("/puzzles/themes/", [("/puzzles/", "true")]),
        ("/store/", [("/store/", "page")]),
        ("/wallet/", [("/store/", "true")]),
        ("/store/neon/", [("/store/", "true")]),
        ("/achievements/", [("/profile/", "true")]),
        ("/settings/name/", [("/settings/", "true")]),
        ("/about/", []),
        ("/nowhere/", []),
    ],
)
def test_the_menu_marks_the_page_or_the_one_it_is_under(db, client, path, expected):
    assert marked(client.get(path)) == expected
