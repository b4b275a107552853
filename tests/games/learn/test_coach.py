from dataclasses import replace
from random import Random

import pytest
from django.db import IntegrityError, transaction

from games import engine
from games.learn.course import LESSONS
from games.learn.teacher import EXPLANATIONS
from games.models import Game
from games.table import coaching
from games.table.actions import change
from games.table.commands import SwitchCoach
from games.table.topics import Topic, current_topic, topics_at
from leaderboards.models import Result
from profiles.rewards.wallet import Currency, balance
from tests.support.clients import client_of
from tests.support.factories import GameFactory, MemberFactory
from tests.support.hands import random_positions
from tests.support.lessons import answer_exercise
from tests.support.live import people, room_of
from tests.support.pages import Page
from tests.support.playing import change_by, html_of, play_game, set_hand, table_of

SOUTH = engine.Seat.SOUTH
QUEEN_OR_DUCK = LESSONS["what-scores"].exercise(2).hand
"""South plays last to a trick of spades, and may take 14 points with the Q♠ or none with the 9♠."""


@pytest.fixture
def coached(game):
    change(game.code, SwitchCoach(is_on=True))
    return game


def send(client, game, do, *cards):
    fields = {"do": do, "turn": table_of(game).turn, "card": cards}
    return client.post(f"{game.get_absolute_url()}act/", fields, follow=True)


def test_only_a_newcomer_is_offered_the_guided_game_at_home(client, seated, player):
    def is_offered(visitor):
        return 'id="guided-game"' in visitor.get("/").text

    answer_exercise(player, "ducking", 1)
    assert is_offered(client)
    assert is_offered(seated)
    GameFactory(player=player)
    assert not is_offered(seated)


def test_the_guided_game_is_short_pays_nothing_and_fills_the_profile(seated, player):
    assert "Points are bad" in seated.post("/learn/guided-game/", follow=True).text
    game = Game.objects.get()
    assert play_game(game, player).number <= 3
    assert (game.level, game.assisted) == ("easy", True)
    assert balance(player, Currency.GOLD) == 0
    assert not Result.objects.exists()
    assert "Games 1 " in Page(seated.get("/profile/")).text
    assert "No finished game matches" in seated.get("/profile/?assisted=").text


def test_the_guided_game_counts_against_the_limit_on_unfinished_games(seated, game, monkeypatch):
    monkeypatch.setattr("games.table.starting.MOST_UNFINISHED_GAMES", 1)
    response = seated.post("/learn/guided-game/")
    assert (response.status_code, "Finish or resign" in response.text) == (422, True)
    assert Game.objects.count() == 1


def test_each_rule_is_explained_once_and_in_words(coached, player):
    topics = []
    while (table := table_of(coached)).number < 3:
        if topic := current_topic(table):
            topics.append(topic)
        assert ('id="teacher"' in html_of(table)) == bool(topic)
        change_by(coached, player)
    assert topics[0] is Topic.GOAL
    assert len(topics) == len(set(topics))
    assert {Topic.FOLLOWING, Topic.BROKEN, Topic.SCORING, Topic.PASSING} <= set(topics)
    assert set(EXPLANATIONS) == set(Topic)


@pytest.mark.parametrize(
    ("slug", "number", "topic"),
    [
        ("following-suit", 1, Topic.OPENING),
        ("following-suit", 2, Topic.FOLLOWING),
        ("following-suit", 3, Topic.DISCARDING),
        ("ducking", 1, Topic.DUCKING),
        ("the-queen", 1, Topic.HIGH_SPADES),
        ("the-queen", 2, Topic.QUEEN),
        ("the-queen", 3, Topic.UNBROKEN),
        ("stopping-a-moon", 1, Topic.MOON),
    ],
)
def test_a_topic_comes_up_where_it_matters(slug, number, topic):
    def topics_in(slug, number):
        return set(topics_at(engine.seat_view(LESSONS[slug].exercise(number).hand, SOUTH)))

    assert topic in topics_in(slug, number) - topics_in("passing", 1)


@pytest.mark.parametrize("can_search", [True, False])
def test_a_blunder_is_held_back_once(request, seated, coached, can_search):
    if can_search:
        request.getfixturevalue("compiled")
    set_hand(coached, QUEEN_OR_DUCK)
    page = Page(send(seated, coached, "play", "QS"))
    assert "Wait! Try the 9♠" in page.text
    assert table_of(coached).hand == QUEEN_OR_DUCK
    send(seated, coached, "play", "QS")
    assert engine.QUEEN_OF_SPADES in table_of(coached).hand.taken[SOUTH]


def test_a_sound_card_goes_straight_through(seated, coached, compiled):
    set_hand(coached, QUEEN_OR_DUCK)
    assert "Wait!" not in send(seated, coached, "play", "9S").text
    assert engine.card("9S") not in table_of(coached).hand.held[SOUTH]


def test_a_pass_that_is_held_back_stays_chosen(seated, coached, compiled):
    set_hand(coached, LESSONS["passing"].exercise(1).hand)
    page = Page(send(seated, coached, "pass", "5S", "2C", "4D"))
    assert "Wait! Try passing" in page.text
    chosen = {card["value"] for card in page.all(name="card") if "checked" in card}
    assert chosen == {"5S", "2C", "4D"}


def test_a_search_that_fails_stops_nobody(seated, coached, compiled, monkeypatch):
    monkeypatch.setattr(coaching, "blunder_in", lambda view, chosen: 1 / 0)
    set_hand(coached, QUEEN_OR_DUCK)
    send(seated, coached, "play", "9S")
    assert table_of(coached).hand != QUEEN_OR_DUCK


@pytest.mark.parametrize("sent", [("play",), ("play", "AH"), ("play", "QS", "QS"), ("pass", "QS")])
def test_bad_input_is_refused_as_at_any_table(seated, coached, sent):
    set_hand(coached, QUEEN_OR_DUCK)
    before = table_of(coached)
    assert send(seated, coached, *sent).status_code == 422
    assert table_of(coached) == before


def test_the_check_without_a_search_objects_only_to_a_needless_queen():
    objections = 0
    for seed in range(30):
        for hand in random_positions(engine.Rules(), Random(seed), number=4):
            for card in hand.legal_cards():
                view = engine.seat_view(hand, hand.to_play)
                if reason := coaching.needless_queen(view, frozenset({card})):
                    objections += 1
                    assert hand.trick.with_card(card).winner is view.seat
                    assert engine.QUEEN_OF_SPADES in hand.trick.with_card(card).cards
                    assert hand.trick.with_card(*reason.better).winner is not view.seat
    assert objections


def test_trading_hidden_cards_changes_nothing_that_the_coach_says(player, seated, compiled):
    north, east, south, west = QUEEN_OR_DUCK.deal
    swapped = engine.cards("7H 4H")
    assert len(north ^ swapped) == len(east ^ swapped) == engine.HAND_SIZE
    traded = replace(QUEEN_OR_DUCK, deal=(north ^ swapped, east ^ swapped, south, west))
    said = []
    for hand in (QUEEN_OR_DUCK, traded):
        game = GameFactory(player=player)
        set_hand(game, hand)
        change(game.code, SwitchCoach(is_on=True))
        send(seated, game, "play", "QS")
        said.append(table_of(game).coach)
    assert said[0].warning
    assert said[0] == said[1]


def test_the_coach_is_turned_on_and_off_at_the_table_and_the_game_stays_assisted(seated, game):
    url = game.get_absolute_url()
    assert "learn/teacher" not in seated.get(url).text
    assert 'id="teacher"' in seated.post(f"{url}coach/", {"coach": "on"}, follow=True).text
    assert 'id="teacher"' not in seated.post(f"{url}coach/", {"coach": "off"}, follow=True).text
    assert table_of(game).assisted


def test_a_new_game_may_have_the_coach_unless_it_is_rated(db):
    client = client_of(MemberFactory())
    refused = client.post("/games/new/", {"coach": "on", "rated": "on"})
    assert "A rated game cannot have the coach" in refused.text
    assert 'id="teacher"' in client.post("/games/new/", {"coach": "on"}, follow=True).text
    assert Game.objects.get().assisted
    assert "against Medium, with the coach" in client.get("/").text


@pytest.mark.parametrize(
    "start",
    [
        lambda player: GameFactory(player=player, rated=True),
        lambda player: GameFactory(player=player, kind=Game.Kind.DAILY),
        lambda player: room_of(player, *people(3)),
        lambda player: answer_exercise(player, "ducking", 1),
    ],
    ids=["rated", "daily", "live", "lesson"],
)
def test_no_other_game_can_have_the_coach(seated, player, start):
    game = start(player)
    url = game.get_absolute_url()
    assert 'id="coach"' not in seated.get(f"{url}rules/").text
    assert seated.post(f"{url}coach/", {"coach": "on"}).status_code == 422
    assert table_of(game).coach is None
    with pytest.raises(IntegrityError), transaction.atomic():
        Game.objects.filter(pk=game.pk).update(coach={"topics": {}}, assisted=True)
