"""Rows as the first release stored them. A rename that fails here needs a data migration."""

from dataclasses import asdict

import pytest

from games.forms import NewGameForm
from games.models import Seat
from leaderboards.models import Entry
from leaderboards.outcomes import Outcome
from profiles.forms import PreferencesForm
from profiles.models import Player
from profiles.rewards.achievements.catalogue import ACHIEVEMENTS
from profiles.rewards.models import Earning, Progress
from profiles.statistics.figures import Split
from profiles.statistics.models import CountedGame, SplitFigures
from profiles.statistics.tallies import tallies_of
from tests.support.summaries import a_game, a_hand, finish

pytestmark = pytest.mark.django_db

WON = a_game(
    a_hand(score=0, hearts=13, was_dealt_queen=True, took_queen=True, shot_moon=True),
    a_hand(direction="right", score=26, allowed_moon=True),
    a_hand(direction="across", score=0, hearts=0),
    a_hand(direction="hold", score=-6, took_jack=True),
    preset="omnibus",
    place=1,
)
COUNTS = {
    **{"games": 1, "place_1": 1, "hands": 4, "points": 20, "omnibus_hands": 4, "jacks": 1},
    **{"hands_left": 1, "hands_right": 1, "hands_across": 1, "hands_hold": 1},
    **{"points_right": 26, "points_hold": -6, "queens_dealt": 1, "queens_taken": 1},
    **{"moons": 1, "moons_allowed": 1, "clean_hands": 1},
}
FIGURES = {"counts": COUNTS, "streak": 1, "best_streak": 1, "recent": [5.0]}
FEATS = {
    "first-game": 1,
    "first-win": 1,
    "beat-medium": 1,
    "omnibus-win": 1,
    "moon": 1,
    "games": 1,
    "wins": 1,
    "clean-hands": 1,
    "moons": 1,
    "jacks": 1,
}
SLUGS = """
    first-game first-win beat-easy beat-medium beat-expert beat-master live-win omnibus-win
    long-win moon two-moons hold-moon winning-moon every-trick stopped-moon no-trick clean-run
    no-points below-zero no-queen returned-queen brink comeback always-ahead landslide narrow-win
    shared-win games wins clean-hands dropped-queens moons jacks master-wins live-games
    daily-deals
"""
PREFERENCES = {
    **{"speed": "fast", "sort_order": "falling", "theme": "dark", "sound": False},
    **{"four_colours": True, "tap_twice": True, "play_forced_cards": True},
    **{"finish_early": True, "shortcuts": False},
}
GAME_OPTIONS = {
    **{"preset": "omnibus", "limit": 50, "house_rules": ["no-passing"]},
    **{"level": "easy", "rated": False},
}


def test_statistics(player):
    SplitFigures.objects.create(player=player, split="omnibus/medium/", figures=FIGURES)
    figures = tallies_of(player)[Split("omnibus", "medium").key]
    assert (figures.win_rate, figures.points_a_hand, figures.best_streak) == (1, 5, 1)

    finish(player, WON)
    assert CountedGame.objects.get().counts == COUNTS
    assert SplitFigures.objects.get(split="//").figures == FIGURES


def test_feats(player):
    finish(player, WON)
    for model in (Earning, Progress):
        assert model.objects.get().feats.items() >= FEATS.items()


def test_the_slugs_that_feats_are_stored_under():
    assert set(ACHIEVEMENTS) >= set(SLUGS.split())


def test_preferences(player):
    Player.objects.update(stored_preferences=PREFERENCES)
    assert asdict(Player.objects.get().preferences).items() >= PREFERENCES.items()
    assert PreferencesForm(PREFERENCES, player).is_valid()


def test_game_options():
    form = NewGameForm.as_last_time(Player(game_options=GAME_OPTIONS))
    assert form.summary == "Omnibus to 50 against Easy, with house rules"
    assert NewGameForm(GAME_OPTIONS).is_valid()


def test_the_members_of_a_counted_game():
    outcome = Outcome(Entry(members=[None, 7, 8, None]), [])
    assert [outcome.member_at(Seat(position=each)) for each in range(4)] == [None, 7, 8, None]
