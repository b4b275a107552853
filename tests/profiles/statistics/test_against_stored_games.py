"""Plays seeded games, then works everything out again without the summaries or the tallies."""

from collections import Counter
from itertools import groupby, product

import pytest

from games import engine
from games.models import Game
from games.table.actions import leave
from profiles.rewards.achievements.catalogue import ACHIEVEMENTS
from profiles.rewards.store.buying import buy
from profiles.rewards.store.catalogue import ITEMS
from profiles.statistics.figures import OPPONENTS, Split
from profiles.statistics.tallies import rebuild, tallies_of
from tests.support.factories import GameFactory
from tests.support.pages import Page
from tests.support.playing import play_game, play_hand
from tests.support.summaries import balances

SOUTH = 2
GAMES = [
    ("classic", "easy", {}),
    ("omnibus", "easy", {}),
    ("classic", "medium", {}),
    ("omnibus", "medium", {"assisted": True}),
    ("classic moon-subtracts", "easy", {}),
    ("classic", "easy", {"kind": "daily", "hand_count": 4}),
    ("classic", "easy", {"kind": "practice"}),
]


def counts_in(game):
    """Read from the stored text, trick by trick, with no help from the engine."""
    seat = game.seats.get(position=SOUTH)
    counts = Counter({"games": 1, f"place_{seat.place}": 1, "left": seat.left})
    is_omnibus = game.preset == "omnibus"
    for hand in game.hands.exclude(scores__isnull=True):
        holdings = engine.parse_deal(hand.deal)
        dealt = {card.code: n for n, cards in enumerate(holdings) for card in cards}
        steps = ["hold", "left", "across", "right"].index(hand.direction)
        passed = hand.passes.replace("/", " ").split()
        holder = {code: (n + steps * (code in passed)) % 4 for code, n in dealt.items()}
        plays, taker = hand.plays.split(), {}
        for trick in (plays[n : n + 4] for n in range(0, 52, 4)):
            best = max(trick, key=lambda c: (c[1] == trick[0][1], "23456789TJQKA".index(c[0])))
            taker |= dict.fromkeys(trick, holder[best])
        penalties = {n for code, n in taker.items() if code[1] == "H" or code == "QS"}
        shooters = penalties | {taker["JD"]} if is_omnibus else penalties
        is_moon = len(shooters) == 1
        for suffix in ("", f"_{hand.direction}"):
            counts.update({f"hands{suffix}": 1, f"points{suffix}": hand.scores[SOUTH]})
        counts.update(
            queens_dealt=dealt["QS"] == SOUTH,
            queens_taken=taker["QS"] == SOUTH,
            omnibus_hands=is_omnibus,
            jacks=is_omnibus and taker["JD"] == SOUTH,
            moons=is_moon and SOUTH in shooters,
            moons_allowed=is_moon and SOUTH not in shooters,
            clean_hands=SOUTH not in penalties and not is_moon,
        )
    return counts


def belongs(game, split):
    opponents = ("", game.kind, game.level if game.kind == "computers" else "")
    return (
        game.kind != "practice"
        and game.assisted == split.assisted
        and split.preset in ("", game.preset)
        and split.opponents in opponents
    )


def test_every_statistic_and_balance_follows_from_the_hands_and_the_ledger(player, seated):
    for number, (rules, level, fields) in enumerate(GAMES):
        rules = engine.Rules.parse(rules, 50)
        game = GameFactory(player=player, rules=rules, level=level, deal_key=str(number), **fields)
        play_game(game, player)
    play_hand(resigned := GameFactory(player=player), player)
    leave(resigned.code, player.pk)
    buy(player, ITEMS["blue-few"], 450)

    games = {game: counts_in(game) for game in Game.objects.order_by("finished_at")}
    tallies = tallies_of(player)
    for fields in product(("", "classic", "omnibus"), ("", *OPPONENTS), (False, True)):
        split = Split(*fields)
        each = [counts for game, counts in games.items() if belongs(game, split)]
        figures, total = tallies[split.key], Counter()
        for counts in each:
            total.update(counts)
        assert figures.counts == total, split
        runs = [won * len(list(run)) for won, run in groupby(c["place_1"] for c in each)] or [0]
        assert (figures.streak, figures.best_streak) == (runs[-1], max(runs))
        assert figures.recent == pytest.approx([c["points"] / c["hands"] for c in each], abs=0.006)
    overall = tallies[Split().key].counts
    assert overall["games"] == 6
    assert all(overall[name] for name in ("place_1", "queens_taken", "clean_hands", "left"))
    assert f"Points a hand {overall['points'] / overall['hands']:.1f}" in text(seated, "/profile/")

    kept = tallies_of(player)
    rebuild(player)
    assert tallies_of(player) == kept

    paid = player.seats.filter(left=False).exclude(game__kind="practice")
    gold = sum(50 * {1: 15, 2: 7, 3: 3, 4: 1}[seat.place] for seat in paid)
    gems = sum(ACHIEVEMENTS[each.achievement].gems[each.tier] for each in player.awards.all())
    running = Counter()
    for entry in player.ledger.order_by("pk"):
        running[entry.currency] += entry.amount
        assert entry.balance == running[entry.currency]
    assert balances(player) == (gold - 450, 13, gems)
    assert balances(player) == (running["gold"], running["blue"], running["gems"])

    first = paid.earliest("pk")
    ending = text(seated, first.game.get_absolute_url())
    assert f"+{50 * (15, 7, 3, 1)[first.place - 1]} gold coins" in ending
    assert "new achievement" in ending
    assert "Pull up a chair" in text(seated, f"/games/{first.game.code}/achievements/")
    assert "No coins" in text(seated, resigned.get_absolute_url())


def text(client, url):
    return Page(client.get(url)).text
