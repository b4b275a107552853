"""Nobody plays at two public tables at once."""

import pytest

from games.access import live_seats
from games.rooms import opening
from games.table.actions import leave
from hearts_site.personal_data import merge_guest
from tests.support.clients import client_of
from tests.support.factories import MemberFactory
from tests.support.live import people, room_of

pytestmark = pytest.mark.django_db


def tables_of(player):
    return [seat.game for seat in live_seats(player).filter(is_away=False)]


def test_a_seat_that_was_left_cannot_be_taken_back_from_another_public_room(player):
    first = room_of(player, *people(3), public=True)
    leave(first.code, player.pk)
    second = opening.quick_play(player)
    response = client_of(player).post(f"/games/{first}/act/", {"do": "reclaim", "turn": ""})
    assert (response.status_code, tables_of(player)) == (409, [second])


@pytest.mark.parametrize(
    ("guests_company", "members_company", "kept"),
    [(0, 0, "guest"), (3, 0, "guest"), (0, 3, "member"), (3, 3, "guest")],
)
def test_logging_in_keeps_one_public_seat_a_table_before_a_room(
    player, guests_company, members_company, kept
):
    member = MemberFactory()
    games = {
        "member": room_of(member, *people(members_company), public=True),
        "guest": room_of(player, *people(guests_company), public=True),
    }
    merge_guest(player.pk, member)
    assert tables_of(member) == [games[kept]]
