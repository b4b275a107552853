"""Reading a deal's results: its field, a player's score, the standings, and their streak.

Each finish moves every other score, so no score is stored. The field is cached as one array, and a
visit reads from the database only the attempts that have been revised since.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import numpy as np
from django.core.cache import caches
from django.utils import timezone
from numpy.typing import NDArray

from hearts_site.common.pacing import paced
from profiles.models import Player

from ..models import Attempt, DailyDeal, HandResult
from ..periods import DAY, day_of
from ..ranking import Row
from .matchpoints import HANDS, UNFINISHED, Field

PAST_DAYS_SHOWN = 7
NOBODY = 0
"""The player of par, and of an attempt whose player has deleted their data."""
ENTRANT = np.dtype(
    [
        ("attempt", "i8"),
        ("player", "i8"),
        ("listed", "?"),
        ("is_par", "?"),
        ("margins", "i2", HANDS),
    ]
)


class Entrants(NamedTuple):
    revision: int
    rows: NDArray[np.void]

    @property
    def field(self) -> Field:
        return Field(self.rows["margins"])

    @property
    def players(self) -> int:
        return int(np.count_nonzero(~self.rows["is_par"]))


def entrants_of(deal_id: int) -> Entrants:
    """Par, and every ranked attempt that has ended and is not void."""
    cache, key = caches["daily"], f"entrants:{deal_id}"
    known = cache.get(key) or Entrants(-1, np.empty(0, ENTRANT))
    revised = Attempt.objects.filter(deal=deal_id, ranked=True, revision__gt=known.revision)
    fields = ("pk", "player", "listed", "is_par", "hands__number", "hands__margin")
    if not (found := list(revised.values_list("revision", *fields))):
        return known
    margins = defaultdict[tuple[int, int, bool, bool], list[int]](lambda: [UNFINISHED] * HANDS)
    for _, pk, player, listed, is_par, number, margin in found:
        if number:
            entrant = pk, player or NOBODY, listed, is_par
            margins[entrant][number - 1] = UNFINISHED if margin is None else margin
    kept = known.rows[~np.isin(known.rows["attempt"], [row[1] for row in found])]
    new = np.array([(*entrant, hands) for entrant, hands in margins.items()], ENTRANT)
    entrants = Entrants(max(row[0] for row in found), np.concatenate([kept, new]))
    cache.set(key, entrants)
    return entrants


def deals_before(day: date, most: int = PAST_DAYS_SHOWN) -> list[DailyDeal]:
    return list(DailyDeal.objects.filter(day__lt=day).order_by("-day")[:most])


def read_recent_fields() -> None:
    """The daily page shows all of these, and a new process's first visitor should not wait."""
    for deal in paced(deals_before(day_of(timezone.now()) + DAY, PAST_DAYS_SHOWN + 1)):
        entrants_of(deal.pk)


class HandScore(NamedTuple):
    result: HandResult
    percent: float


class Score(NamedTuple):
    percent: float
    hands: list[HandScore]


class Streak(NamedTuple):
    current: int
    best: int


def score_of(attempt: Attempt | None, field: Field | None = None) -> Score | None:
    """None until it has ended, and once it has been voided."""
    if attempt is None or not attempt.has_ended or not (results := list(attempt.hands.all())):
        return None
    field = field or entrants_of(attempt.deal_id).field
    margins = [UNFINISHED if each.margin is None else each.margin for each in results]
    if not attempt.ranked:
        field = field.joined_by(margins)
    percents = field.hand_percents(margins)
    return Score(field.percent(margins), list(map(HandScore, results, percents)))


class Standings:
    """Listed players and par, best first. An unlisted visitor stands where they would."""

    def __init__(self, entrants: Entrants, own: Attempt | None) -> None:
        rows, field = entrants.rows, entrants.field
        players, listed, percents = rows["player"], rows["listed"], field.percents()
        own_id = (own and own.player_id) or -1
        shown = listed | rows["is_par"] | (players == own_id)
        players, listed, percents = players[shown], listed[shown], percents[shown]
        if own and not own.ranked and (score := score_of(own, field)):
            players, listed = np.append(players, own_id), np.append(listed, False)
            percents = np.append(percents, score.percent)
        order = np.lexsort((players, -percents))
        self._players, self._listed, self._percents = players[order], listed[order], percents[order]
        self.own_line = next(iter(np.flatnonzero(self._players == own_id).tolist()), None)

    def __len__(self) -> int:
        return len(self._players)

    def __getitem__(self, lines: slice) -> list[Row]:
        """Par has no player and no rank."""
        ids, percents = self._players[lines].tolist(), self._percents[lines]
        ahead = np.searchsorted(-self._percents[self._listed], -percents).tolist()
        players = Player.objects.in_bulk(ids)
        columns = zip(ids, ahead, percents.tolist(), self._listed[lines].tolist(), strict=True)
        return [
            Row(None if pk == NOBODY else 1 + rivals, players.get(pk), percent, listed)
            for pk, rivals, percent, listed in columns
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
