from dataclasses import replace
from io import StringIO

import pytest
from django.core.management import call_command

from games.engine import Rules
from profiles.rewards.achievements.awarding import feats_of
from profiles.rewards.achievements.catalogue import ACHIEVEMENTS, trophy
from profiles.rewards.earnings import reward
from profiles.summary import Mode
from tests.support.factories import GameFactory
from tests.support.pages import Page
from tests.support.playing import play_game
from tests.support.summaries import a_game, a_hand, balances

MOON, PLAIN = a_hand(shot_moon=True, hearts=13, took_queen=True, score=0), a_hand()
CLEAN = a_hand(hearts=0, score=0)
DAILY, LIVE = a_game(mode=Mode.DAILY), a_game(mode=Mode.LIVE)


def win(*hands, **fields):
    return a_game(*hands, place=1, **fields)


def ahead(points):
    return a_hand(total=40, rival_totals=(40 + points, 120, 120))


def one_hand(**fields):
    return a_game(a_hand(**fields))


EARNS_AND_MISSES = {
    "first-game": (a_game(), a_game(left=True)),
    "first-win": (win(), a_game()),
    "beat-easy": (win(level="easy"), a_game(level="easy")),
    "beat-medium": (win(), win(level="easy")),
    "beat-expert": (win(level="expert"), win(level="expert", mode=Mode.DAILY)),
    "beat-master": (win(level="master"), win(level="master", mode=Mode.LIVE)),
    "live-win": (win(mode=Mode.LIVE, four_people=True), win(mode=Mode.LIVE)),
    "omnibus-win": (win(preset="omnibus"), win()),
    "long-win": (win(limit=150), win()),
    "moon": (a_game(MOON), one_hand(hearts=12, took_queen=True)),
    "two-moons": (a_game(MOON, MOON), a_game(MOON, PLAIN)),
    "hold-moon": (one_hand(shot_moon=True, direction="hold"), a_game(MOON)),
    "winning-moon": (win(PLAIN, MOON), win(MOON, PLAIN)),
    "every-trick": (one_hand(tricks=13), one_hand(tricks=12)),
    "stopped-moon": (one_hand(hearts=1, stopped_moon=True), one_hand(hearts=1)),
    "no-trick": (one_hand(tricks=0), one_hand(tricks=1)),
    "clean-run": (a_game(PLAIN, *[CLEAN] * 4), a_game(CLEAN, PLAIN, *[CLEAN] * 3)),
    "no-points": (a_game(CLEAN, MOON), a_game(CLEAN, a_hand(score=1))),
    "below-zero": (one_hand(total=-1), a_game(a_hand(total=-1), a_hand(total=0))),
    "no-queen": (a_game(), a_game(PLAIN, a_hand(took_queen=True))),
    "returned-queen": (one_hand(returned_queen=True), one_hand(dropped_queen=True)),
    "brink": (win(a_hand(total=99), PLAIN), win(a_hand(total=98), PLAIN)),
    "comeback": (win(ahead(-30), ahead(2)), win(ahead(-29), ahead(2))),
    "always-ahead": (win(ahead(1), ahead(2)), win(ahead(0), ahead(2))),
    "landslide": (win(ahead(50)), win(ahead(49))),
    "narrow-win": (win(ahead(1)), win(ahead(2))),
    "shared-win": (win(ahead(0)), win(ahead(1))),
    "games": (a_game(), DAILY),
    "wins": (win(), win(mode=Mode.LIVE, anyone_left=True)),
    "clean-hands": (a_game(CLEAN), one_hand(hearts=0, allowed_moon=True)),
    "dropped-queens": (one_hand(dropped_queen=True), one_hand(took_queen=True)),
    "moons": (a_game(MOON), one_hand(allowed_moon=True)),
    "jacks": (one_hand(took_jack=True), a_game(preset="omnibus")),
    "master-wins": (win(level="master"), win(level="expert")),
    "live-games": (LIVE, a_game(mode=Mode.LIVE, left=True)),
    "daily-deals": (DAILY, LIVE),
}
MEDALS = [slug for slug, each in ACHIEVEMENTS.items() if each.is_medal]


def tiers(player, slug):
    return sorted(player.awards.filter(achievement=slug).values_list("tier", flat=True))


@pytest.mark.parametrize("slug", [slug for slug in ACHIEVEMENTS if slug not in MEDALS])
def test_a_trophy_is_just_missed_and_then_earned(player, slug):
    earns, misses = EARNS_AND_MISSES[slug]
    reward({player: misses})
    assert tiers(player, slug) == []
    reward({player: earns})
    assert tiers(player, slug) == [0]


@pytest.mark.parametrize("slug", MEDALS)
def test_each_tier_of_a_medal_is_just_missed_and_then_earned(player, slug):
    earns, misses = EARNS_AND_MISSES[slug]
    reward({player: misses})
    assert slug not in feats_of(misses)
    for tier, goal in enumerate(ACHIEVEMENTS[slug].goals):
        player.progress.feats = {slug: goal - 2}
        player.progress.save()
        for expected in (range(tier), range(tier + 1)):
            reward({player: replace(earns, code=a_game().code)})
            assert tiers(player, slug) == list(expected)


@pytest.mark.parametrize("fields", [{"assisted": True}, {"left": True}, {"pays": False}])
def test_assisted_resigned_and_practice_games_earn_none(fields):
    assert feats_of(win(MOON, MOON, **fields)) == {}


def test_an_award_pays_its_gems_once(player):
    game = a_game(limit=50)
    for each in (game, game, a_game(limit=50)):
        reward({player: each})
    assert balances(player) == (700, 10, 2)


def test_the_page_shows_what_is_earned_and_the_progress_on_the_rest(player, seated):
    reward({player: a_game(limit=50)})
    text = Page(seated.get("/achievements/")).text
    assert f"1 of {len(ACHIEVEMENTS)} earned" in text
    assert "Regular Finish games. 1 of 10" in text


def test_the_command_awards_a_new_achievement_from_past_games_once(player, monkeypatch):
    game = GameFactory(player=player, rules=Rules(limit=20))
    play_game(game, player)
    gold, blue, gems = balances(player)
    short = trophy("short", "Short", "cards", 7, "Play to 20.", lambda game: game.limit == 20)
    monkeypatch.setitem(ACHIEVEMENTS, short.slug, short)
    for awarded in (1, 0):
        call_command("award_achievements", stdout=(out := StringIO()))
        assert f"awarded: {awarded}." in out.getvalue()
        assert balances(player) == (gold, blue, gems + 7)
    assert player.awards.get(achievement="short").game_code == game.code
