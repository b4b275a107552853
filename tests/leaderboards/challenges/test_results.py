import json
import logging

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engine
from games.ai import Level
from games.models import Game
from games.table import computers
from games.table.actions import act, change, leave
from games.table.commands import Act, Answer, Request
from hearts_site.common import right_of_way
from hearts_site.moderation.game_actions import void_games
from hearts_site.personal_data import erase_player, merge_guest
from leaderboards.challenges import results
from leaderboards.challenges.comparing import compare, tricks_of
from leaderboards.deals import par
from leaderboards.models import Attempt, Challenge, Deal, HandResult
from leaderboards.rebuilding import rebuild
from profiles.accounts.membership import set_sharing
from tests.support.challenges import begun, challenge_by, finished, standings_of
from tests.support.clients import client_of
from tests.support.factories import MemberFactory, PlayerFactory
from tests.support.moderating import AdministratorFactory
from tests.support.pages import Page
from tests.support.playing import play_game, play_hand, step, table_of
from tests.support.races import at_once

pytestmark = pytest.mark.django_db
SOUTH = engine.Seat.SOUTH


@pytest.fixture
def ann():
    return MemberFactory(name="Ann")


@pytest.fixture
def bob():
    return PlayerFactory(name="Bob")


@pytest.fixture
def challenge(ann):
    return challenge_by(ann)


def first_hand(player):
    return HandResult.objects.get(attempt__player=player, number=1)


def test_everyone_is_named_and_scored_in_matchpoints_over_all_its_hands(ann, bob):
    challenge, cy = challenge_by(ann, hands=8), PlayerFactory(name="Cy")
    finished(challenge, ann)
    finished(challenge, bob)
    leave(begun(challenge, cy).code, cy.pk)
    set_sharing(ann, False)
    # On each hand the two tie each other and beat the third: 3 matchpoints of 4.
    assert standings_of(challenge) == [("Ann", 75), ("Bob", 75), ("Cy", 0)]
    page = Page(client_of(ann).get(challenge.get_absolute_url()))
    assert page.text.count("You and Bob played every card alike.") == 8


def test_play_parts_at_the_pass(challenge, ann, bob):
    hands = []
    for player, start in ((ann, 0), (bob, 1)):
        table = table_of(game := begun(challenge, player))
        held = sorted(table.hand.held[SOUTH])
        act(game.code, player.pk, Request("pass", table.turn, tuple(held[start : start + 3])))
        hands.append(play_hand(game, player).hand)
        play_game(game, player)
    comparison = compare(first_hand(ann), first_hand(bob))
    assert comparison.parting == (None, [held[0]], [held[3]])
    assert comparison.tricks == list(zip(*(hand.tricks for hand in hands), strict=True))
    text = Page(client_of(ann).get(challenge.get_absolute_url())).text
    assert f"You passed {held[0].label}\ufe0e where Bob passed {held[3].label}" in text


def test_play_parts_at_the_first_card_that_differs(challenge, ann, bob):
    finished(challenge, ann)
    game, model = begun(challenge, bob), tricks_of(first_hand(ann))
    table = step(game, bob, 4)
    while len(table.hand.legal_cards()) < 2:
        table = step(game, bob)
    trick = len(table.hand.tricks) + 1
    own = dict(model[trick - 1].plays())[SOUTH]
    other = min(table.hand.legal_cards() - {own})
    act(game.code, bob.pk, Request("play", table.turn, (other,)))
    play_game(game, bob)
    assert compare(first_hand(ann), first_hand(bob)).parting == (trick, [own], [other])
    assert f"parted at trick {trick}." in client_of(bob).get(challenge.get_absolute_url()).text


def test_the_reader_chooses_whom_to_compare_with(challenge, ann, bob):
    cy = PlayerFactory(name="Cy")
    for each in (ann, bob, cy):
        finished(challenge, each)
    elsewhere = finished(challenge_by(cy), cy).attempt.pk

    def rival(query):
        page = client_of(ann).get(challenge.get_absolute_url(), query)
        return page.context["rival"].name

    assert rival({"with": challenge.deal.attempts.get(player=cy).pk}) == "Cy"
    assert {rival({"with": each, "page": each}) for each in ("", "x", "9" * 99, elsewhere)} == {
        "Bob"
    }


def test_a_larger_field_costs_no_more_queries_and_lists_only_its_leaders(
    challenge, ann, monkeypatch
):
    monkeypatch.setattr(results, "MOST_IN_A_HAND", 3)
    finished(challenge, ann)
    client, counts = client_of(ann), []
    for newcomers in (2, 6):
        for each in PlayerFactory.create_batch(newcomers):
            leave(begun(challenge, each).code, each.pk)
        with CaptureQueriesContext(connection) as queries:
            page = client.get(challenge.get_absolute_url())
        counts.append(len(queries))
        assert len(page.context["hands"][0].lines) == 3
        assert ("What the field scored" in page.text) == (newcomers == 6)
    assert counts[1] <= counts[0]


def test_players_of_one_challenge_can_report_each_other(challenge, ann, bob, outsider):
    begun(challenge, bob)
    begun(challenge, cy := PlayerFactory())
    for other in (ann, cy):
        assert client_of(bob).get(f"/report/player/{other.pk}/").status_code == 200
        assert outsider.get(f"/report/player/{other.pk}/").status_code == 404


@pytest.mark.usefixtures("compiled")
class TestPar:
    @pytest.mark.parametrize("level", ["easy", "master"])
    def test_it_is_what_master_would_score_at_a_real_table(self, ann, level, monkeypatch):
        monkeypatch.setattr(computers, "think_in_background", lambda table, answer: None)
        challenge = challenge_by(ann, level=level, rules="omnibus", hands=1)
        game = begun(challenge, ann)
        while not (table := table_of(game)).is_finished:
            seat = table.seats[table.hand.to_act[-1]]
            action = computers.best_action(table, seat)
            command = (
                Act.choosing(table, action) if seat.player_id else Answer(table.turn, [action])
            )
            change(game.code, command)
        par.play_pars()
        assert len(set(HandResult.objects.values_list("passed", "plays", "margin"))) == 1
        assert standings_of(challenge) == [("Master", 50), ("Ann", 50)]


class TestParsTurn:
    """With `medium` in `master`'s place, for speed."""

    @pytest.fixture(autouse=True)
    def _quick(self, compiled, monkeypatch):
        def medium(table, seat):
            return computers._action(table, table.view(seat), Level.MEDIUM)

        monkeypatch.setattr(computers, "best_action", medium)

    def test_a_challenge_that_nobody_has_begun_causes_no_work(self, challenge):
        par.play_pars()
        assert not Attempt.objects.exists()

    def test_it_is_stored_a_hand_at_a_time_and_counts_once_whole(self, challenge, ann):
        finished(challenge, ann)
        par.play_next_hand(challenge.deal)
        assert HandResult.objects.filter(attempt__is_par=True).count() == 1
        assert standings_of(challenge) == [("Ann", 50)]
        assert "still playing par" in client_of(ann).get(challenge.get_absolute_url()).text
        par.play_pars()
        assert [name for name, _ in standings_of(challenge) if name != "Ann"] == ["Master"]

    def test_the_daily_deal_goes_first_and_then_what_someone_has_finished(self, challenge, ann):
        begun(challenge, ann)
        finished(later := challenge_by(ann), ann)
        daily = Deal.objects.create(day="2027-01-01", level="easy")
        par.play_pars()
        pars = Attempt.objects.filter(is_par=True).order_by("pk")
        assert [each.deal for each in pars] == [daily, later.deal, challenge.deal]

    def test_it_gives_way_before_each_choice_and_holds_no_lock(self, challenge, monkeypatch):
        depths, depth = [], len(connection.atomic_blocks)
        monkeypatch.setattr(
            right_of_way, "give_way", lambda: depths.append(len(connection.atomic_blocks))
        )
        par.play_next_hand(challenge.deal)
        assert len(depths) > 52
        assert set(depths) == {depth}

    def test_a_deal_that_fails_holds_up_no_other(self, challenge, ann, caplog):
        Deal.objects.create(day="2027-01-01", level="broken")
        begun(challenge, ann)
        with caplog.at_level(logging.ERROR):
            par.play_pars()
        assert "Par failed" in caplog.text
        assert Deal.objects.get(has_par=True) == challenge.deal

    @pytest.mark.django_db(transaction=True)
    def test_three_processes_at_once_store_one_par(self, challenge, ann, caplog):
        begun(challenge, ann)
        at_once(*[par.play_pars] * 3)
        assert Attempt.objects.get(is_par=True, completed=True).hands.count() == 4
        assert "Par failed" not in caplog.text


def test_logging_in_brings_a_guests_challenges_and_their_place(ann, bob):
    challenge, cy = challenge_by(bob), PlayerFactory(name="Cy")
    finished(challenge, bob)
    leave(begun(challenge, cy).code, cy.pk)
    assert standings_of(challenge) == [("Bob", 100), ("Cy", 0)]
    merge_guest(bob.pk, ann)
    assert standings_of(challenge) == [("Ann", 100), ("Cy", 0)]
    assert Challenge.objects.get().maker == ann


def test_a_try_under_way_is_resumed_after_logging_in(challenge, ann, bob):
    play_hand(game := begun(challenge, bob), bob)
    merge_guest(bob.pk, ann)
    assert finished(challenge, ann) == game
    assert standings_of(challenge) == [("Ann", 50)]


@pytest.mark.parametrize("play", [play_game, play_hand, lambda game, player: None])
def test_where_both_tried_only_the_accounts_try_counts(challenge, ann, bob, play):
    cy = PlayerFactory(name="Cy")
    leave(begun(challenge, ann).code, ann.pk)
    finished(challenge, cy)
    play(begun(challenge, bob), bob)
    standings_of(challenge)  # So that the field is cached with the guest in it.
    merge_guest(bob.pk, ann)
    assert standings_of(challenge) == [("Cy", 100), ("Ann", 0)]
    rebuild()
    assert standings_of(challenge) == [("Cy", 100), ("Ann", 0)]


def test_deleting_the_maker_moves_no_score_and_leaves_no_name_or_play(challenge, ann, bob):
    finished(challenge, ann, "easy")
    finished(challenge, bob)
    before, unplayed = dict(standings_of(challenge)), challenge_by(ann, to=MemberFactory())
    erase_player(ann)
    assert dict(standings_of(challenge)) == {"Deleted player": before["Ann"], "Bob": before["Bob"]}
    assert set(HandResult.objects.filter(attempt__player=None).values_list("plays")) == {("",)}
    page = client_of(bob).get(challenge.get_absolute_url()).text
    assert "Deleted player" in page
    assert "Ann" not in page
    assert not Deal.objects.filter(pk=unplayed.deal_id).exists()


def test_a_voided_game_leaves_the_field_and_gives_no_second_try(challenge, ann, bob):
    game = finished(challenge, ann)
    finished(challenge, bob, "easy")
    standings_of(challenge)
    void_games(AdministratorFactory().user, [game], reason="Rehearsed")
    assert standings_of(challenge) == [("Bob", 50)]
    client = client_of(ann)
    assert "voided your game" in client.get(challenge.get_absolute_url()).text
    assert client.post(challenge.get_absolute_url()).url == game.get_absolute_url()
    assert Game.objects.count() == 2


def test_the_download_lists_ones_challenges_and_names_nobody_else(ann, bob):
    sent, made = challenge_by(bob, to=ann), challenge_by(ann)
    game = finished(sent, ann)
    text = client_of(ann).get("/settings/data/").getvalue().decode()
    data = json.loads(text)["leaderboards"]
    ids = [
        [each["id"] for each in data[f"challenges_{how}"]] for how in ("made", "played", "received")
    ]
    assert ids == [[made.code], [sent.code], [sent.code]]
    assert data["challenges_played"][0]["points"] == [
        h.scores[SOUTH] for h in game.hands.order_by("number")
    ]
    assert data["daily_deals"] == []
    assert "Bob" not in text
