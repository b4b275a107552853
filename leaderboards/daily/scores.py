"""Reading a deal's results: a player's score, the standings, and their streak."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from django.db.models import Count

from profiles.models import Player

from ..models import Attempt, DailyDeal, HandResult
from ..periods import DAY
from .matchpoints import HANDS, Field, Margin


class HandScore(NamedTuple):
    result: HandResult
    percent: float


class Score(NamedTuple):
    percent: float
    hands: list[HandScore]


class Place(NamedTuple):
    """A line of the standings. Par has no player and no rank."""

    rank: int | None
    player_id: int | None
    percent: float
    listed: bool


class Streak(NamedTuple):
    current: int
    best: int


def fields_of(deal_ids: Collection[int]) -> dict[int, Field]:
    """Each deal's field: par and every ranked attempt that has ended."""
    hands = {pk: [dict[Margin, int]() for _ in range(HANDS)] for pk in deal_ids}
    ranked = HandResult.objects.filter(attempt__deal__in=deal_ids, attempt__ranked=True)
    counted = ranked.order_by().values_list("attempt__deal", "number", "margin")
    for deal_id, number, margin, players in counted.annotate(players=Count("pk")):
        hands[deal_id][number - 1][margin] = players
    return {pk: Field(margins) for pk, margins in hands.items()}


def field_sizes(deals: Collection[DailyDeal]) -> Counter[int]:
    """The players in each deal's field, by its id, without reading their hands."""
    ended = Attempt.objects.filter(deal__in=deals, ranked=True, closes_at=None)
    standing = ended.filter(player__isnull=False, game__voided_at=None)
    return Counter(dict(standing.values_list("deal").annotate(Count("pk"))))


def score_of(attempt: Attempt | None, field: Field | None = None) -> Score | None:
    """None until it has ended, and once it has been voided."""
    if attempt is None or not attempt.has_ended or not (results := list(attempt.hands.all())):
        return None
    field = field or fields_of([attempt.deal_id])[attempt.deal_id]
    margins = [result.margin for result in results]
    if not attempt.ranked:
        field = field.joined_by(margins)
    percents = field.hand_percents(margins)
    return Score(field.percent(margins), list(map(HandScore, results, percents)))


def standings_of(deal: DailyDeal, own: Attempt | None) -> list[Place]:
    """Listed players and par, best first. An unlisted `own` stands where it would."""
    margins: defaultdict[tuple[int | None, bool], list[Margin]] = defaultdict(list)
    ranked = HandResult.objects.filter(attempt__deal=deal, attempt__ranked=True)
    for player_id, listed, margin in ranked.values_list(
        "attempt__player", "attempt__listed", "margin"
    ):
        margins[player_id, listed].append(margin)
    field = Field.of(margins.values())
    shown = [
        (field.percent(hands), player_id, listed)
        for (player_id, listed), hands in margins.items()
        if listed or player_id is None or (own and player_id == own.player_id)
    ]
    if own and not own.ranked and (score := score_of(own, field)):
        shown.append((score.percent, own.player_id, False))
    rivals = sorted(percent for percent, _, listed in shown if listed)
    return [
        Place(pk and 1 + len(rivals) - bisect_right(rivals, percent), pk, percent, listed)
        for percent, pk, listed in sorted(shown, key=lambda each: (-each[0], each[1] or 0))
    ]


def streak_of(player: Player, day: date) -> Streak:
    completed = Attempt.objects.filter(player=player, completed=True)
    return streak(completed.values_list("deal__day", flat=True), day)


def streak(days: Iterable[date], current_day: date) -> Streak:
    """Runs of deals played to the end. A run lasts until a whole day has been missed."""
    runs: dict[date, int] = {}
    for day in sorted(days):
        runs[day] = runs.get(day - DAY, 0) + 1
    current = runs.get(current_day) or runs.get(current_day - DAY, 0)
    return Streak(current, max(runs.values(), default=0))


def share_line(day: date, score: Score, run: int) -> str:
    """A full heart for each hand at or above average. It names no card and no points."""
    hearts = "".join("♥" if hand.percent >= 50 else "♡" for hand in score.hands)
    line = f"Hearts daily deal, {day.day} {day:%b %Y}: {score.percent:g}% {hearts}"
    return f"{line}, {run} days in a row" if run > 1 else line
