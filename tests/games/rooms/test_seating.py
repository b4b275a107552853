from datetime import timedelta

import pytest
from django.utils import timezone

from games import engine
from games.access import SeatedElsewhereError
from games.models import Game, Presence
from games.rooms import chores, lifecycle, opening, seating
from games.rooms.admission import MOST_LIVE_SEATS, NotAdmittedError
from games.rooms.lobby import listed_rooms
from games.rooms.models import Room
from games.rooms.opening import take_rematch
from games.table.sweeper import sweep
from hearts_site.common.refusals import RefusalError
from profiles.rewards import wallet
from profiles.sanctions.models import Block
from tests.support.live import LIVE_RULES, blue, finish, people, room_of
from tests.support.playing import table_of

pytestmark = pytest.mark.django_db

SECOND = timedelta(seconds=1)


def status(game):
    return Game.objects.get(pk=game.pk).status


def seated_in(game):
    return [seat.player for seat in game.seats.order_by("position")]


def go_offline(player):
    now = timezone.now()
    Presence.objects.filter(seat__player=player).update(is_connected=False, lapses_at=now)
    return now


@pytest.mark.parametrize(("public", "balances"), [(True, [9] * 4), (False, [9, 10, 10, 10])])
def test_the_fourth_person_starts_the_game_and_the_right_people_have_paid(public, balances):
    *three, last = four = people()
    game = room_of(*three, public=public)
    assert game.is_waiting
    seating.join(game, last)
    table = table_of(game)
    assert (table.is_finished, table.hand.rules.limit, table.clock_seconds) == (False, 50, 99)
    assert len(table.hand.to_act) == 4
    assert [blue(each) for each in four] == balances
    assert not Room.objects.exists()


def test_joining_again_takes_no_second_seat_or_coin():
    host, guest = people(2)
    game = room_of(host, guest, guest, host, public=True)
    assert (seated_in(game), blue(host), blue(guest)) == ([host, guest], 9, 9)


def test_the_host_passes_on_and_the_last_to_go_closes_the_room():
    host, second, third = three = people(3)
    game = room_of(*three, public=True)
    seating.leave_room(game, host)
    assert Room.objects.get().host == second
    seating.leave_room(game, second)
    seating.leave_room(game, third)
    assert (status(game), [blue(each) for each in three]) == ("closed", [10] * 3)


def test_a_creator_cannot_get_a_free_room_by_leaving_and_returning():
    host, guest = people(2)
    game = room_of(host, guest)
    seating.leave_room(game, host)
    seating.join(game, host)
    assert blue(host) == 9


def test_with_no_coin_only_a_friends_room_is_open():
    host, poor = people(2)
    wallet.post(poor, wallet.Currency.BLUE, -blue(poor), reason="Spent", key="spent")
    public, private = room_of(host, public=True), room_of(host)
    for attempt in (lambda: seating.join(public, poor), lambda: room_of(poor)):
        with pytest.raises(RefusalError, match="no blue coins"):
            attempt()
    seating.join(private, poor)
    assert (Room.objects.count(), seated_in(public), seated_in(private)[1]) == (2, [host], poor)


def test_only_a_private_rooms_host_removes_and_the_removed_stay_out():
    host, guest, other = people(3)
    game, public = room_of(host, guest, other), room_of(host, guest, public=True)
    for room, by, whom in ((game, guest, other), (game, host, host), (public, host, guest)):
        with pytest.raises(NotAdmittedError):
            seating.remove(room, by, whom.pk)
    seating.remove(game, host, guest.pk)
    with pytest.raises(NotAdmittedError, match="removed"):
        seating.join(game, guest)
    assert seated_in(game) == [host, other]


def test_anyone_may_fill_a_public_room_after_a_wait_but_never_a_private_one():
    host, guest, stranger = people(3)
    private, public = room_of(host, guest), room_of(host, guest, public=True)
    later = public.created_at + seating.WAIT_FOR_PEOPLE
    refused = ((public, guest, later - SECOND), (public, stranger, later), (private, guest, later))
    for attempt in refused:
        with pytest.raises(NotAdmittedError):
            seating.fill_with_computers(*attempt)
    seating.fill_with_computers(public, guest, later)
    seating.fill_with_computers(private, host, private.created_at)
    for game in (public, private):
        assert [seat.is_computer for seat in table_of(game).seats] == [False, False, True, True]
        assert table_of(game).hand.to_act == engine.SEATS[:2]


def test_quick_play_takes_the_fullest_room_or_opens_one():
    first, *others, last = people(5)
    opened = opening.quick_play(first)
    fullest = room_of(*others[:2], public=True)
    room_of(*people(3))
    assert (opened.kind, opening.quick_play(last)) == ("public", fullest)
    with pytest.raises(SeatedElsewhereError):
        seating.join(opened, last)


@pytest.mark.parametrize("is_blocker", [True, False])
def test_a_block_keeps_two_people_from_one_public_room(is_blocker):
    host, other = people(2)
    blocker, blocked = (other, host) if is_blocker else (host, other)
    Block.objects.create(blocker=blocker, blocked=blocked)
    game = room_of(host, public=True)
    assert listed_rooms(other) == []
    with pytest.raises(NotAdmittedError):
        seating.join(game, other)
    assert opening.quick_play(other) != game


def test_rooms_have_limits_for_a_player_and_for_the_site(monkeypatch):
    host, other = people(2)
    wallet.post(host, wallet.Currency.BLUE, 50, reason="A gift", key="gift")
    for _ in range(MOST_LIVE_SEATS):
        opening.open_private_room(host, LIVE_RULES)
    for attempt in (lambda: room_of(host), lambda: room_of(other, host)):
        with pytest.raises(RefusalError, match="20 live tables"):
            attempt()
    monkeypatch.setattr(opening, "MOST_WAITING_ROOMS", MOST_LIVE_SEATS)
    with pytest.raises(RefusalError, match="lobby is full"):
        room_of(other)


@pytest.mark.parametrize("public", [True, False])
def test_an_abandoned_room_closes_and_returns_its_coin(public):
    (host,) = people(1)
    game = room_of(host, public=public)
    due = go_offline(host) + (
        chores.PUBLIC_SEAT_KEPT_FOR if public else chores.PRIVATE_SEAT_KEPT_FOR
    )
    chores.tidy_rooms(due - SECOND)
    assert status(game) == "waiting"
    chores.tidy_rooms(due)
    assert (status(game), blue(host)) == ("closed", 10)
    chores.tidy_rooms(due + chores.CLOSED_KEPT_FOR)
    assert not Game.objects.exists()


def test_a_room_that_never_fills_closes_even_with_someone_in_it():
    game = room_of(*people(1))
    chores.tidy_rooms(game.created_at + chores.LONGEST_WAIT)
    assert status(game) == "closed"


def test_an_absent_host_keeps_the_seat_but_not_the_room():
    host, guest = people(2)
    game = room_of(host, guest)
    chores.tidy_rooms(go_offline(host) + chores.HOST_KEPT_FOR)
    assert (Room.objects.get().host, seated_in(game)) == (guest, [host, guest])


def test_a_rematch_has_the_same_people_computers_and_rules():
    host, guest = people(2)
    rules = engine.Rules.parse("omnibus", 100)
    game = room_of(host, guest, rules=rules, clock_seconds=30)
    seating.fill_with_computers(game, host, timezone.now())
    with pytest.raises(RefusalError, match="not over"):
        take_rematch(game.seats.get(player=host), host)
    finish(game)
    again = take_rematch(game.seats.get(player=guest), guest)
    assert (status(again), listed_rooms(None)) == ("waiting", [])
    assert take_rematch(game.seats.get(player=host), host) == again
    assert (status(again), again.rules, again.clock_seconds) == ("playing", rules, 30)
    assert seated_in(again) == [host, guest, None, None]
    assert (blue(host), blue(guest)) == (9, 9)


def test_unseating_empties_rooms_and_hands_games_to_computers():
    sent_away, *others = people()
    playing, waiting = room_of(*others, sent_away), room_of(sent_away, others[0])
    lifecycle.unseat(sent_away)
    lifecycle.unseat(sent_away)
    assert (seated_in(waiting), blue(sent_away)) == ([others[0]], 10)
    assert table_of(playing).hand.to_act == engine.SEATS[:3]


def test_a_game_set_aside_as_broken_holds_nobody():
    player, *others = people()
    broken = room_of(player, *others, public=True)
    broken.hands.update(plays="ZZ")
    sweep(broken.due_at)
    lifecycle.unseat(player)
    assert opening.quick_play(player).is_waiting


def test_closing_a_room_returns_every_coin_once():
    three = people(3)
    game = room_of(*three, public=True)
    lifecycle.close_room(game)
    lifecycle.close_room(game)
    assert (status(game), [blue(each) for each in three]) == ("closed", [10] * 3)


def test_merging_leaves_one_seat_in_a_shared_room_and_moves_the_host():
    guest, member, other = people(3)
    shared, own = room_of(guest, other, member), room_of(guest)
    lifecycle.merge(guest, member)
    assert seated_in(shared) == [other, member]
    assert Room.objects.get(game=own).host == member


def test_erasing_a_creator_takes_the_rooms_name_too():
    host, guest = people(2)
    room_of(host, guest, name="Ann’s birthday")
    assert [room["name"] for room in lifecycle.export(host)["rooms"]] == ["Ann’s birthday"]
    lifecycle.erase(host)
    assert (Room.objects.get().name, Room.objects.get().host) == ("", guest)
