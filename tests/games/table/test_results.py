import re

import pytest

from games import engine
from games.table.actions import leave
from profiles.models import Player
from tests.support import live
from tests.support.endings import play_a_moon
from tests.support.every_page import play_daily
from tests.support.factories import GameFactory
from tests.support.pages import Page
from tests.support.playing import html_of, play_game, play_hand, table_of

NORTH, EAST, SOUTH, WEST = engine.SEATS


def part(html, tag, name):
    return Page(re.search(rf'<{tag}[^>]* id="{name}".*?</{tag}>', html, re.S)[0])


def explanation(table, position=SOUTH):
    return re.sub(r" (?=[.,])", "", part(html_of(table, position), "p", "explanation").text)


def written(total, score):
    return (total, score) if score else (total,)


def mood(table):
    return Page(html_of(table)).one(id="results")["class"].split()[1:]


@pytest.mark.parametrize(
    ("rules", "totals", "words"),
    [
        ("classic", (0, 0, 0, 0), "the queen. The other three get 26 points each."),
        ("omnibus", (0, 0, 0, 0), "the queen and the jack. The other three get 26 points each."),
        ("omnibus jack-separate", (0, 0, 0, 0), "the queen. The other three get 26 points each."),
        ("classic moon-subtracts", (0, 0, 0, 0), "the queen. It scores −26."),
        ("classic moon-never-loses", (0, 0, 0, 0), "The other three get 26 points each."),
        ("classic moon-never-loses", (60, 90, 0, 0), "would lose the game, so it scores −26."),
    ],
)
def test_a_moon_says_why_the_scores_are_what_they_are(player, rules, totals, words):
    game = GameFactory(player=player, rules=engine.Rules.parse(rules, 100))
    table = play_a_moon(game, player, NORTH, totals)
    assert explanation(table).endswith(words)
    assert html_of(table).count("26 for the moon") == (3 if "other three" in words else 0)


@pytest.mark.parametrize(("shooter", "classes"), [(SOUTH, ["moon", "cheer"]), (WEST, ["moon"])])
def test_only_your_own_moon_is_cheered(game, player, shooter, classes):
    assert mood(play_a_moon(game, player, shooter)) == classes


def test_a_hands_end_tells_each_seat_where_it_stands(game, player):
    table = play_hand(game, player)
    seats = zip(table.seats, (10, 3, 4, 20), strict=True)
    table = table._replace(seats=tuple(seat._replace(total=total) for seat, total in seats))
    assert explanation(table, EAST) == "You lead by 1 point. The game ends at 100."
    assert explanation(table, WEST).startswith("You are 17 points behind Deuce.")
    assert explanation(table._replace(hand_count=4)).endswith("3 hands are left.")


def test_a_hands_end_is_drawn_without_a_query(game, player, django_assert_num_queries):
    table = play_hand(game, player)
    with django_assert_num_queries(0):
        html_of(table)


@pytest.mark.parametrize(
    ("totals", "verdict", "words"),
    [
        ((80, 10, 5, 50), "You win!", "You finished 31 points ahead of Deuce."),
        ((80, 10, 36, 50), "You share the win!", "26 points each."),
        ((80, 10, 40, 50), "You came 2nd", "Deuce won, 4 points ahead of you."),
    ],
)
def test_a_games_end_says_who_won_and_by_how_much(game, player, totals, verdict, words):
    table = play_a_moon(game, player, SOUTH, totals)
    assert part(html_of(table), "h2", "verdict").text == verdict
    assert explanation(table).startswith("You shot the moon!")
    assert explanation(table).endswith(words)
    assert ("cheer" in mood(table)) == ("win" in verdict)
    assert len(Page(html_of(table)).all(**{"aria-label": "shot the moon"})) == 1


def test_a_game_ends_on_its_score_sheet_and_a_line_for_each_seat(game, player):
    html = html_of(table := play_game(game, player))
    order = sorted((SOUTH, WEST, NORTH, EAST), key=lambda seat: table.seats[seat].place)
    totals, rows = engine.NO_SCORES, []
    for hand in game.hands.order_by("number"):
        totals = engine.add_scores(totals, hand.scores)
        rows += [hand.number, *(n for at in order for n in written(totals[at], hand.scores[at]))]
    assert list(map(int, Page(re.search("<tbody>.*</tbody>", html, re.S)[0]).text.split())) == rows

    lines = [each["points"].split() for each in Page(html).all(tag="polyline")]
    assert [len(points) for points in lines] == [table.number + 1] * 4
    heights = [100 - float(points[-1].split(",")[1]) for points in reversed(lines)]
    assert heights == pytest.approx([100 * totals[at] / max(totals) for at in order], abs=0.01)


def test_a_daily_deals_sheet_adds_up_although_each_hand_starts_from_zero(player):
    table = table_of(play_daily(player))
    last_row = re.findall("<tr>.*?</tr>", html_of(table), re.S)[-1]
    assert list(map(int, re.findall(r"<b>(\d+)", last_row))) == sorted(s.total for s in table.seats)


def test_a_game_resigned_in_its_first_hand_has_no_sheet(game, player):
    leave(game.code, player.pk)
    assert explanation(table_of(game)) == "That counts as last place."
    assert not Page(html_of(table_of(game))).all(id="score-sheet")


def test_a_name_stays_text(db):
    people = live.people()
    Player.objects.update(name="<i>{0}%s")
    table = live.finish(live.room_of(*Player.objects.filter(pk__in=[each.pk for each in people])))
    assert all("<i>" not in html_of(table, position) for position in engine.SEATS)
    assert any("&lt;i&gt;{0}%s" in explanation(table, position) for position in engine.SEATS)
