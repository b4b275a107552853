import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.db.models.signals import post_init
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import engine
from games.ai.grading import Fault, Grade, GradedHand, Verdict, computer_version
from games.ai.grading.grader import Grader
from games.models import Game
from games.review import lifecycle, queue
from games.review.habits import habits_of
from games.review.models import Review
from games.review.practice import import_record
from games.review.queue import CLAIM, claim_next, grade_next, request_review
from hearts_site.common.refusals import RefusalError
from tests.support.blunders import AT_THE_QUEEN, BEFORE_THE_QUEEN, QUEEN_TAKEN, queen_taken
from tests.support.factories import GameFactory, MemberFactory
from tests.support.pages import Page
from tests.support.playing import play_hand, step

from .grading import grade_all, rising_costs

SOUTH = engine.Seat.SOUTH


def test_a_review_is_made_on_request_with_progress_and_leads_with_the_costliest(seated, url, hand):
    seated.get(url)
    assert not Review.objects.exists()
    for _ in range(2):
        seated.post(f"{url}ask/")
    assert "graded 0 of 1 hand" in Page(seated.get(f"{url}progress/")).text
    assert grade_all() == 1
    assert seated.get(f"{url}progress/")["HX-Refresh"] == "true"

    page = Page(seated.get(url))
    leading = [a["href"] for a in page.all(tag="a") if a.get("class", "").startswith("grade")]
    last_three = rising_costs(hand, SOUTH).grades[:-4:-1]
    assert leading == [f"?hand=1&at={grade.at}&seat=S#replay" for grade in last_three]
    assert "Chance of winning: from 25% to 50%." in page.html
    assert page.all(tag="circle", **{"class": "blunder"})
    assert computer_version() in page.text
    assert not page.all(id="ask-review")


def test_a_game_of_fixed_length_has_no_chance_of_winning(seated, url, hand):
    seated.post(f"{url}ask/")
    blunder = Grade(None, hand.passes[SOUTH], Verdict.BLUNDER, 0.2, cost=6, chance_lost=0.1)
    grade_all(lambda *_: GradedHand((blunder,), 0.5))
    for hand_count, is_shown in ((None, True), (4, False)):
        Game.objects.update(hand_count=hand_count)
        text = Page(seated.get(url)).text
        assert ("−10% to win" in text) == ("Chance of winning" in text) == is_shown


def test_a_claim_keeps_others_off_until_its_process_must_have_died(player, game, hand):
    request_review(player, game, SOUTH)
    now = timezone.now()
    assert claim_next(now) == Review.objects.get()
    assert not grade_next(rising_costs, now + CLAIM / 2)
    assert grade_next(rising_costs, now + CLAIM)
    assert Review.objects.get().graded == rising_costs(hand, SOUTH)


@pytest.mark.django_db(transaction=True)
def test_racing_processes_grade_each_hand_once():
    player, record = MemberFactory(), engine.read_record(BEFORE_THE_QUEEN)
    game, start = import_record(player, record, SOUTH), Barrier(4)
    for seat in engine.SEATS:
        request_review(player, game, seat)

    def race(_):
        start.wait()
        try:
            return grade_all()
        finally:
            connection.close()

    with ThreadPoolExecutor(start.parties) as pool:
        assert sum(pool.map(race, range(start.parties))) == 4
    assert Review.objects.filter(status="done").count() == 4


def test_a_hand_that_keeps_failing_is_set_aside_and_may_be_asked_for_again(seated, url, hand):
    seated.post(f"{url}ask/")
    tries = [grade_next(lambda *_: 1 / 0, timezone.now() + turn * CLAIM) for turn in range(4)]
    assert tries == [True] * queue.MOST_FAILURES + [False]
    assert "1 hand could not be graded" in Page(seated.get(url)).text
    seated.post(f"{url}ask/")
    assert grade_all() == 1


def test_asking_again_grades_only_new_hands_and_those_of_an_older_computer(player, game, hand):
    def graded_on_asking():
        request_review(player, game, SOUTH)
        return grade_all()

    assert [graded_on_asking(), graded_on_asking()] == [1, 0]
    step(game, player)
    play_hand(game, player)
    assert graded_on_asking() == 1
    Review.objects.update(computer_version="0.older")
    assert graded_on_asking() == 2


def test_a_long_game_takes_turns_with_one_asked_for_later(player, game, hand, monkeypatch):
    monkeypatch.setattr(queue, "STAGGER", timedelta(hours=1))
    step(game, player)
    play_hand(game, player)
    later = import_record(player, engine.read_record(BEFORE_THE_QUEEN), SOUTH)
    for each in (game, later):
        request_review(player, each, SOUTH)
    assert [claim_next(timezone.now()).hand.game for _ in range(3)] == [game, later, game]


def test_a_player_may_have_only_so_many_reviews_waiting(player):
    record = engine.read_record(BEFORE_THE_QUEEN)
    *games, last = (import_record(player, record, SOUTH) for _ in range(6))
    for game in games:
        request_review(player, game, SOUTH)
    with pytest.raises(RefusalError, match="5 reviews waiting"):
        request_review(player, last, SOUTH)
    grade_next(rising_costs)
    request_review(player, last, SOUTH)
    assert grade_all() == 5


def test_the_profile_counts_real_games_only(player, game, hand):
    second = GameFactory(player=player, deal_key="second")
    hands = (hand, play_hand(second, player).hand)
    imported = import_record(player, engine.Record(engine.Game(hand.rules, hands=(hand,))), SOUTH)
    for each in (game, second, imported):
        request_review(player, each, SOUTH)
    grade_all()
    lost = [rising_costs(each, SOUTH).points_lost for each in hands]
    html = render_to_string("games/review/profile.html", {"owner": player})
    assert f"{sum(lost) / 2:.1f} points lost a hand, over 2 reviewed hands" in Page(html).text
    assert f"from {lost[0]:.1f} to {lost[1]:.1f}." in html
    assert Fault.LED_HIGH.label in html
    Game.objects.filter(pk=second.pk).update(voided_at=timezone.now())
    assert habits_of(player).hands == 1


def test_reviews_and_imports_follow_a_player_and_go_with_them(player):
    game, member = (
        import_record(player, engine.read_record(BEFORE_THE_QUEEN), SOUTH),
        MemberFactory(),
    )
    request_review(player, game, SOUTH)
    grade_all()
    lifecycle.merge(player, member)
    data = json.loads(json.dumps(lifecycle.export(member), default=list))
    assert [review["game"] for review in data["reviews"]] == [game.code]
    assert data["imports"][0]["names"] == ["Ann", "", "", ""]
    lifecycle.erase(member)
    assert not Game.objects.exists()


def test_progress_counts_rows_and_loads_neither_the_game_nor_its_grades(
    seated, player, monkeypatch
):
    record = engine.Record(engine.Game(engine.Rules(), hands=(queen_taken(),) * 30))
    game = import_record(player, record, SOUTH)
    request_review(player, game, engine.Seat.WEST)
    grade_next(rising_costs)
    loaded = []
    monkeypatch.setattr(post_init, "send", lambda sender, **_: loaded.append(sender.__name__))
    with CaptureQueriesContext(connection) as queries:
        page = Page(seated.get(f"/games/{game}/review/progress/?hand=9&seat=W"))
    assert "graded 1 of 30 hands" in page.text
    assert (loaded.count("Hand"), loaded.count("Review")) == (1, 0)
    assert sum("games_" in query["sql"] for query in queries) == 4


def test_a_reason_is_shown_with_its_evidence(player, seated):
    game = import_record(player, engine.read_record(QUEEN_TAKEN), engine.Seat.SOUTH)
    request_review(player, game, engine.Seat.SOUTH)
    grade_all(Grader().grade_hand)
    page = Page(seated.get(f"/games/{game}/review/?at={AT_THE_QUEEN}"))
    assert "The queen is in it." in page.text
    assert "Who probably held what" in page.text
    assert len(page.all(**{"class": "line"})) == 2


def test_a_game_of_fixed_length_is_graded_without_its_totals(player, game, hand):
    Game.objects.update(hand_count=4)
    game.hands.update(totals_before=[70, 80, 20, 38])
    request_review(player, game, engine.Seat.SOUTH)
    seen = []
    grade_all(lambda hand, seat: seen.append(hand.totals_before) or rising_costs(hand, seat))
    assert seen == [(0, 0, 0, 0)]
