"""Rating games on the two ladders. Callers that write hold `boards_locked`."""

from collections.abc import Collection, Iterable, Mapping
from datetime import timedelta

from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone

from games.kinds import kinds_with
from games.models import Seat
from hearts_site.common.backlog.jobs import job
from profiles.models import Player

from .. import standings
from ..boards import rating_board
from ..models import Entry, Mode, RatingChange, Standing
from ..outcomes import Outcome, next_outcomes
from ..standings import boards_locked
from .formula import Finish, Skill, rate_against, rate_table

LISTED_FOR = timedelta(days=30)
"""After the latest rated game."""


Ratings = dict[int, RatingChange]
"""By a player's id."""


def current_rating(player_id: int, ladder: str) -> RatingChange | None:
    return _latest([player_id], ladder).get(player_id)


def _latest(player_ids: Collection[int], ladder: str, **narrowed: int) -> Ratings:
    own = RatingChange.objects.filter(player=OuterRef("pk"), ladder=ladder, **narrowed)
    newest = Subquery(own.order_by("-games").values("pk")[:1])
    latest = Player.objects.filter(pk__in=player_ids).values(change=newest)
    return _by_player(RatingChange.objects.filter(pk__in=latest))


def _by_player(changes: Iterable[RatingChange]) -> Ratings:
    return {change.player_id: change for change in changes if change.player_id}


def _players_in(*outcomes: Outcome) -> set[int]:
    return {seat.player_id for each in outcomes for seat in each.people if seat.player_id}


def ladder_of(outcome: Outcome) -> Mode | None:
    game = outcome.game
    if outcome.is_fair and game.traits.has_own_level and game.rated:
        return Mode.COMPUTERS
    if outcome.is_fair and game.traits.is_public and outcome.mode is Mode.LIVE:
        return Mode.LIVE
    return None


def count_ratings(outcome: Outcome) -> None:
    """Rate a game that has just ended."""
    if ladder := ladder_of(outcome):
        rated = _rate(outcome, ladder, _latest(_players_in(outcome), ladder))
        RatingChange.objects.bulk_create(rated.values())
        _post(rated, ladder)


def withdraw_ratings(entry: Entry) -> None:
    """Add the job that rates this game, and all that rest on it, again."""
    if change := entry.changes.exclude(player=None).first():
        whose = change.player_id if change.ladder == Mode.COMPUTERS else None
        RERATING[Mode(change.ladder)].add(whose or 0, entry.pk)


@job("rerate live games")
def _rerate_live(_: int, since: int) -> int | None:
    return _rerate(Mode.LIVE, Entry.objects.filter(game__kind__in=kinds_with("is_public")), since)


@job("rerate games against computers")
def _rerate_against_computers(player_id: int, since: int) -> int | None:
    """One player's games, or with no player, everyone's."""
    whose = {"game__seats__player": player_id} if player_id else {}
    return _rerate(Mode.COMPUTERS, Entry.objects.filter(game__rated=True, **whose), since)


RERATING = {Mode.LIVE: _rerate_live, Mode.COMPUTERS: _rerate_against_computers}


@boards_locked()
def _rerate(ladder: Mode, entries: QuerySet[Entry], since: int) -> int | None:
    """Rate the next few games again. One that ends meanwhile is put right when its turn comes."""
    if not (batch := next_outcomes(entries, since)):
        return None
    players = _players_in(*batch)
    stored = RatingChange.objects.filter(ladder=ladder, entry__in=[each.entry for each in batch])
    ratings, departed = _latest(players, ladder, entry__lt=since), stored.filter(player=None)
    changes: list[RatingChange] = []
    for outcome in batch:
        if ladder_of(outcome) is ladder:
            ratings |= (rated := _rate(outcome, ladder, ratings, departed))
            changes += rated.values()
    stored.exclude(player=None).delete()
    _make_room_for(changes, ladder)
    RatingChange.objects.bulk_create(changes)
    post_ratings(players, ladder)
    return batch[-1].entry.pk + 1


def _make_room_for(changes: Iterable[RatingChange], ladder: Mode) -> None:
    """After a game that had been missed, later ones hold these numbers. They are rated next."""
    if numbers := {(change.player_id, change.games) for change in changes}:
        players, games = zip(*numbers, strict=True)
        near = RatingChange.objects.filter(player__in=set(players), ladder=ladder, games__in=games)
        taken = [row[0] for row in near.values_list("pk", "player", "games") if row[1:] in numbers]
        RatingChange.objects.filter(pk__in=taken).delete()


def _rate(
    outcome: Outcome, ladder: Mode, ratings: Ratings, departed: Iterable[RatingChange] = ()
) -> Ratings:
    """Unsaved changes. Anyone who has deleted their data brings the rating that they did then."""
    kept = {each.position: each for each in departed if each.entry_id == outcome.entry.pk}
    changes = [
        kept.get(seat.position) or _opening(outcome, ladder, seat, ratings)
        for seat in outcome.people
        if outcome.member_at(seat) and (seat.player_id or seat.position in kept)
    ]
    skills = [Skill(change.mu_before, change.sigma_before) for change in changes]
    finishes = [_finish(outcome.seats[change.position]) for change in changes]
    if ladder is Mode.COMPUTERS and changes:
        computers = [_finish(seat) for seat in outcome.seats if seat.is_computer]
        skills = [rate_against(outcome.entry.level_rating, skills[0], finishes[0], computers)]
    elif len(changes) > 1:
        skills = rate_table(skills, finishes)
    else:
        return {}
    for change, skill in zip(changes, skills, strict=True):
        change.mu, change.sigma = skill
    return _by_player(changes)


def _opening(outcome: Outcome, ladder: Mode, seat: Seat, ratings: Ratings) -> RatingChange:
    """A change, filled in as far as the rating that the member brought."""
    last = ratings.get(seat.player_id or 0)
    before = Skill(last.mu, last.sigma) if last else Skill()
    return RatingChange(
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


def post_ratings(player_ids: Collection[int], ladder: Mode) -> None:
    oldest = timezone.now() - LISTED_FOR
    recent = {pk: last for pk, last in _latest(player_ids, ladder).items() if last.at > oldest}
    _post(dict.fromkeys(player_ids) | recent, ladder)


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
