"""Rank points, wins and moons. Callers hold `boards_locked`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date

from django.db.models import Q

from games.models import Game, Seat
from profiles.rewards.payouts import rank_points

from . import farming, standings
from .boards import SUMS, Board, gains
from .models import Entry, Mode, Result, Standing
from .outcomes import Outcome, outcomes
from .periods import day_of


def count_results(outcome: Outcome) -> None:
    """Add a game that has just ended."""
    if results := [result for seat in outcome.people if (result := _result(outcome, seat))]:
        player_ids = [result.player_id for result in results]
        earlier = Result.objects.filter(player__in=player_ids, day=day_of(outcome.at))
        _store(results, earlier.exclude(company=farming.OPEN))


def recount_results(player_id: int) -> None:
    """Work out all of one player's again, since one game can decide whether later ones count."""
    Result.objects.filter(player_id=player_id).delete()
    sums = Q(*(Q(board__startswith=f"{measure}:") for measure in SUMS), _connector=Q.OR)
    standings.remove(Standing.objects.filter(sums, player_id=player_id))
    results = [
        result
        for outcome in outcomes(Entry.objects.filter(game__seats__player_id=player_id))
        for seat in outcome.people
        if seat.player_id == player_id and (result := _result(outcome, seat))
    ]
    _store(results)


def _result(outcome: Outcome, seat: Seat) -> Result | None:
    if not outcome.is_fair or any(each.left for each in outcome.people):
        return None
    if seat.player_id is None or seat.place is None or seat.merged:
        return None
    others = [outcome.member_at(each) for each in outcome.people if each is not seat]
    return Result(
        entry=outcome.entry,
        player_id=seat.player_id,
        day=day_of(outcome.at),
        mode=outcome.mode,
        preset=outcome.game.preset,
        points=rank_points(seat.place, live_rates=outcome.mode is Mode.LIVE),
        wins=int(seat.place == 1),
        moons=outcome.moons_by(seat),
        company=farming.company(is_private=outcome.game.kind == Game.Kind.PRIVATE, others=others),
    )


def _store(results: list[Result], earlier: Iterable[Result] = ()) -> None:
    days: defaultdict[tuple[int, date], list[tuple[str, bool]]] = defaultdict(list)
    for each in earlier:
        days[each.player_id, each.day].append((each.company, each.counts))
    amounts = Counter[tuple[int, Board]]()
    for result in results:
        that_day = days[result.player_id, result.day]
        result.counts = farming.counts(result.company, that_day)
        that_day.append((result.company, result.counts))
        amounts.update({(result.player_id, board): amount for board, amount in gains(result)})
    Result.objects.bulk_create(results)
    standings.add_scores(amounts)
