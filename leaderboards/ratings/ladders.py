"""Rating games on the two ladders. Callers that write hold `boards_locked`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import timedelta

from django.db.models import OuterRef, Subquery

from games.ai import Level
from games.models import Game, Seat
from profiles.models import Player

from .. import standings
from ..boards import rating_board
from ..models import Entry, Mode, RatingChange, Standing
from ..outcomes import Outcome, outcomes
from .formula import Finish, Skill, rate_against, rate_table

LISTED_FOR = timedelta(days=30)
"""After the latest rated game."""


def current_rating(player_id: int, ladder: str) -> RatingChange | None:
    return _current_ratings([player_id], ladder).get(player_id)


def _current_ratings(player_ids: Collection[int], ladder: str) -> dict[int, RatingChange]:
    own = RatingChange.objects.filter(player=OuterRef("pk"), ladder=ladder).order_by("-games")
    latest = Player.objects.filter(pk__in=player_ids).values(change=Subquery(own.values("pk")[:1]))
    return _by_player(RatingChange.objects.filter(pk__in=latest))


def _by_player(changes: Iterable[RatingChange]) -> dict[int, RatingChange]:
    return {change.player_id: change for change in changes if change.player_id}


def ladder_of(outcome: Outcome) -> Mode | None:
    game = outcome.game
    if outcome.is_fair and game.kind == Game.Kind.COMPUTERS and game.rated:
        return Mode.COMPUTERS
    if outcome.is_fair and game.kind == Game.Kind.PUBLIC and outcome.mode is Mode.LIVE:
        return Mode.LIVE
    return None


def count_ratings(outcome: Outcome) -> None:
    """Rate a game that has just ended."""
    if ladder := ladder_of(outcome):
        _post(_rate(outcome, ladder), ladder)


def rerate(ladder: Mode, since: int = 0, players: Iterable[int] | None = None) -> None:
    """Rate the games from entry `since` again: all, or those that these players' ratings reach."""
    kind = Game.Kind.PUBLIC if ladder is Mode.LIVE else Game.Kind.COMPUTERS
    entries = Entry.objects.filter(pk__gte=since, game__kind=kind)
    stale = RatingChange.objects.filter(ladder=ladder, entry_id__gte=since).exclude(player=None)
    reached = set(players or ())
    if ladder is Mode.COMPUTERS:
        entries = entries.filter(game__rated=True)
        entries = entries.filter(game__seats__player__in=reached) if reached else entries
    if players is None:
        stale.delete()
    for outcome in outcomes(entries):
        seated = {seat.player_id for seat in outcome.people if seat.player_id}
        if players is None or seated & reached:
            # From their first game that changes, none of a player's later ratings can stand.
            if players is not None:
                stale.filter(player__in=seated).filter(entry_id__gte=outcome.entry.pk).delete()
            reached |= seated
            if ladder_of(outcome) is ladder:
                _rate(outcome, ladder)
    for player_id in reached:
        _post({player_id: current_rating(player_id, ladder)}, ladder)


def _rate(outcome: Outcome, ladder: Mode) -> dict[int, RatingChange]:
    changes = list(_openings(outcome, ladder))
    skills = [Skill(change.mu_before, change.sigma_before) for change in changes]
    finishes = [_finish(outcome.seats[change.position]) for change in changes]
    if ladder is Mode.COMPUTERS and changes:
        computers = [_finish(seat) for seat in outcome.seats if seat.is_computer]
        skills = [rate_against(Level(outcome.game.level), skills[0], finishes[0], computers)]
    elif len(changes) > 1:
        skills = rate_table(skills, finishes)
    else:
        return {}
    for change, skill in zip(changes, skills, strict=True):
        change.mu, change.sigma = skill
    rated = _by_player(changes)
    RatingChange.objects.bulk_create(rated.values())
    return rated


def _openings(outcome: Outcome, ladder: Mode) -> Iterator[RatingChange]:
    """A change for each member at the table, filled in as far as the rating that they brought."""
    members = [seat for seat in outcome.people if outcome.member_at(seat) is not None]
    if not members:
        return
    ratings = _current_ratings([seat.player_id for seat in members if seat.player_id], ladder)
    for seat in members:
        if seat.player_id is None:
            yield from outcome.entry.changes.filter(position=seat.position)
            continue
        last = ratings.get(seat.player_id)
        before = Skill(last.mu, last.sigma) if last else Skill()
        yield RatingChange(
            entry=outcome.entry,
            position=seat.position,
            player_id=seat.player_id,
            ladder=ladder,
            at=outcome.at,
            games=last.games + 1 if last else 1,
            mu_before=before.mu,
            sigma_before=before.sigma,
        )


def _finish(seat: Seat) -> Finish:
    if seat.left:
        return Finish.LEFT
    return Finish.WON if seat.place == 1 else Finish.LOST


def _post(ratings: Mapping[int, RatingChange | None], ladder: Mode) -> None:
    """Show each player's current rating on the board, or take them off if it may not be listed."""
    scores, unlisted = {}, []
    for player_id, last in ratings.items():
        if last and not last.games_until_listed:
            scores[player_id, rating_board(ladder, last.at + LISTED_FOR)] = last.rating
        else:
            unlisted.append(player_id)
    standings.set_scores(scores)
    if unlisted:
        key = rating_board(ladder).key
        standings.remove(Standing.objects.filter(player__in=unlisted, board=key))
