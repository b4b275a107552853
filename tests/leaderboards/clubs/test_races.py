from functools import partial
from random import Random
from unittest import mock

import pytest
from django.utils import timezone

from benchmarks.audit import unbalanced_wallets
from games.models import Game, Seat
from games.table.settling import settle, unsettled
from hearts_site.common.refusals import RefusalError
from hearts_site.moderation.game_actions import void_games
from hearts_site.personal_data import erase_player, merge_guest
from leaderboards.clubs import membership, nights, results, rounds, weeks
from leaderboards.clubs.models import Role, Table
from leaderboards.models import Challenge
from profiles.rewards.models import LedgerEntry
from tests.support.clubs import club_of, end_with, next_round, night_at, place_of, season_points
from tests.support.factories import MemberFactory, PlayerFactory
from tests.support.live import blue, people, play_on
from tests.support.moderating import ModeratorFactory
from tests.support.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def refusals(outcomes):
    return [each.code.name for each in outcomes if isinstance(each, RefusalError)]


def test_two_organisers_who_start_one_round_start_it_once():
    club = club_of(None, *(nine := people(9)))
    membership.set_role(place_of(club), nine[0].pk, Role.ORGANISER)
    night, coins = night_at(club, *nine), [blue(each) for each in nine]
    organisers = place_of(club), place_of(club, nine[0])
    outcomes = at_once(*(partial(rounds.start_round, by, night, 1, Random()) for by in organisers))
    assert refusals(outcomes) == ["STARTED"]
    assert Table.objects.count() == Game.objects.count() == 3
    assert Seat.objects.exclude(player=None).count() == 9
    assert [blue(each) for each in nine] == coins


def test_five_people_racing_for_the_last_place_in_a_club_get_one(monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 3)
    club = club_of(None, *people(1))
    outcomes = at_once(*(partial(membership.join, club.invitation, each) for each in people(5)))
    assert refusals(outcomes) == ["FULL"] * 4
    assert club.memberships.count() == 3


def test_and_for_the_last_place_at_a_night(monkeypatch):
    monkeypatch.setattr(nights, "MOST_PEOPLE", 1)
    night = night_at(club := club_of(None, *(five := people(5))))
    outcomes = at_once(*(partial(nights.check_in, place_of(club, each), night) for each in five))
    assert refusals(outcomes) == ["FULL"] * 4


def test_an_owner_and_their_heir_who_go_together_leave_the_club_an_owner():
    owner, heir, last = MemberFactory.create_batch(3)
    club = club_of(owner, heir, last)
    at_once(partial(erase_player, owner), partial(membership.leave, place_of(club, heir)))
    assert place_of(club).player == last


def test_those_who_begin_a_weeks_challenge_together_share_it():
    club = club_of(None, *people(3))
    at_once(*(partial(weeks.play, each, timezone.now()) for each in club.memberships.all()))
    assert Challenge.objects.get().deal.attempts.count() == 4


def test_tables_that_end_together_are_all_counted_and_one_new_season_follows():
    club = club_of(None, *(eight := people(8)))
    at_once(*(partial(end_with, game) for game in next_round(night_at(club, *eight))))
    assert sorted(season_points(club).values()) == [1, 1, 2, 2, 3, 3, 4, 4]
    paid = LedgerEntry.objects.filter(key__startswith="game:").values_list("amount", flat=True)
    assert sorted(paid) == [18, 18, 54, 54, 126, 126, 270, 270]  # For one hand.
    assert list(unbalanced_wallets()) == []
    assert refusals(at_once(*[partial(results.start_season, place_of(club), 2)] * 2)) == ["STARTED"]


def test_a_table_that_ends_amid_a_login_a_deletion_and_a_voiding_leaves_the_sums_right():
    ann, bob, leaver, account = MemberFactory.create_batch(4)
    club = club_of(ann, bob, guest := PlayerFactory(), leaver)
    night = night_at(club, ann, bob, guest, leaver)
    first = end_with(*next_round(night), leaver, guest, bob, ann)
    (second,) = next_round(night)
    Game.objects.filter(pk=second.pk).update(hand_count=1)
    for ahead, each in enumerate((ann, bob, guest, leaver)):
        second.seats.filter(player=each).update(total=100 * ahead)
    with mock.patch("games.table.actions.settlement", return_value=iter(())):
        play_on(second, lambda table: table.is_finished)
    assert unsettled().get() == second
    at_once(
        partial(settle, Game.objects.all()),
        partial(merge_guest, guest.pk, account),
        partial(erase_player, leaver),
        partial(void_games, ModeratorFactory().user, [first], reason="Collusion"),
    )
    assert season_points(club) == {ann: 4, bob: 3, account: 2}
    assert list(unbalanced_wallets()) == []


def test_someone_removed_as_a_round_starts_is_seated_once_or_not_at_all():
    club = club_of(None, *(five := people(5)))
    night, owner = night_at(club, *five), place_of(club)
    at_once(
        partial(rounds.start_round, owner, night, 1, Random()),
        partial(membership.remove, owner, five[0].pk),
    )
    seated = sorted(Seat.objects.exclude(player=None).values_list("player", flat=True))
    assert seated in ([each.pk for each in five], [each.pk for each in five[1:]])
    assert night.check_ins.count() == 4


def test_a_voiding_goes_on_past_a_player_who_is_deleted_while_being_recounted():
    leaver, *others = MemberFactory.create_batch(4)
    night = night_at(club_of(*others, leaver), *others, leaver)
    game, leavers_id = end_with(*next_round(night), leaver, *others), leaver.pk

    def erase_meanwhile(player):
        if player.pk == leavers_id:
            erase_player(leaver)

    with mock.patch("profiles.statistics.tallies.rebuild", side_effect=erase_meanwhile):
        void_games(ModeratorFactory().user, [game], reason="Collusion")
    assert game.seats.filter(player=None).count() == 1
    assert list(unbalanced_wallets()) == []
