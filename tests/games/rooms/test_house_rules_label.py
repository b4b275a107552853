import pytest

from games import engine
from tests.support.live import people, room_of
from tests.support.pages import Page


@pytest.mark.parametrize(("limit", "is_labelled"), [(50, False), (100, True)])
def test_a_room_to_an_unusual_limit_is_labelled_house_rules(player, seated, limit, is_labelled):
    rules = engine.Rules(limit=limit)
    waiting = room_of(player, rules=rules)
    assert (", house rules" in Page(seated.get(waiting.get_absolute_url())).text) == is_labelled
    room_of(player, *people(3), rules=rules)
    assert ("· house rules" in Page(seated.get("/history/")).text) == is_labelled
