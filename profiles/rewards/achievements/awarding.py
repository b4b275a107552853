"""Turning the feats in a player's earnings into awards and gems. Hold the wallet's lock."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from django.dispatch import Signal

from hearts_site.common.pacing import read_then_locked
from profiles.models import Player
from profiles.summary import GameSummary

from ..models import Award, Earning, Progress
from ..payouts import earns_achievements
from ..wallet import Currency, Posting, Reason, lock_all, post_all, take_back
from .catalogue import ACHIEVEMENTS

awards_changed = Signal()
"""Sent with `player` when a merge, a void or a recount has changed their awards.

The end of a game does not send it: its awards are in place before the game says it has finished.
"""


def feats_of(game: GameSummary) -> dict[str, int]:
    if not earns_achievements(game):
        return {}
    counts = {slug: int(each.count(game)) for slug, each in ACHIEVEMENTS.items()}
    return {slug: count for slug, count in counts.items() if count}


def add_feats(earnings: Sequence[Earning]) -> list[Posting]:
    """Count these earnings and award the goals that they pass. Gives the gems to post."""
    feats = {earning.player_id: Counter[str]() for earning in earnings}
    for progress in Progress.objects.filter(player__in=feats.keys()):
        feats[progress.pk].update(progress.feats)
    due = [award for earning in earnings for award in _advance(feats[earning.player_id], earning)]
    Progress.objects.bulk_create(
        (Progress(player_id=player_id, feats=counts) for player_id, counts in feats.items()),
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["feats"],
    )
    return _grant(due)


def recount(player: Player) -> int:
    """Make the progress and the awards match the earnings. Gives the number newly awarded."""
    earnings = player.earnings.order_by("finished_at", "pk")
    with read_then_locked(earnings, _earned_by, lambda: lock_all([player.pk])) as (feats, due):
        return _match(player, feats, {(award.achievement, award.tier): award for award in due})


def _earned_by(earnings: Iterable[Earning]) -> tuple[Counter[str], list[Award]]:
    feats = Counter[str]()
    return feats, [award for earning in earnings for award in _advance(feats, earning)]


def _match(player: Player, feats: Counter[str], due: dict[tuple[str, int], Award]) -> int:
    Progress.objects.update_or_create(player_id=player.pk, defaults={"feats": feats})
    held = {(award.achievement, award.tier): award for award in player.awards.all()}
    missing = [award for tier, award in due.items() if tier not in held]
    if missing:
        post_all(lock_all([player.pk]), _grant(missing))
    for tier, award in held.items():
        if tier not in due and award.achievement in ACHIEVEMENTS:
            _withdraw(player, award)
    awards_changed.send(Award, player=player)
    return len(missing)


def _advance(feats: Counter[str], earning: Earning) -> Iterator[Award]:
    """Add a game's feats to the count, and give an unsaved award for each goal that it passes."""
    for slug, achievement in ACHIEVEMENTS.items():
        if not (count := earning.feats.get(slug)):
            continue
        feats[slug] += count
        for tier, goal in enumerate(achievement.goals):
            if feats[slug] - count < goal <= feats[slug]:
                yield Award(
                    player_id=earning.player_id,
                    achievement=slug,
                    tier=tier,
                    gems=achievement.gems[tier],
                    game_code=earning.game_code,
                    earned_at=earning.finished_at,
                )


def _grant(due: Sequence[Award]) -> list[Posting]:
    """Store the awards, and give the gems to post for them."""
    if not due:
        return []
    awards = Award.objects.filter(player__in={award.player_id for award in due})
    # One may be held already, if its goal has been raised since.
    held = {(each.player_id, each.achievement, each.tier): each.pk for each in awards}
    Award.objects.bulk_create(
        award for award in due if (award.player_id, award.achievement, award.tier) not in held
    )
    # Read back for their ids, which an insert does not return before SQLite 3.35.
    return [_gems(award) for award in awards.exclude(pk__in=held.values()).order_by("pk")]


def _gems(award: Award) -> Posting:
    key, values = f"award:{award.pk}", {"award": (award.achievement, award.tier)}
    return Posting(award.player_id, Currency.GEMS, award.gems, Reason.AWARD, key, values)


def _withdraw(player: Player, award: Award) -> None:
    key, which = f"award:{award.pk}:withdrawn", (award.achievement, award.tier)
    take_back(
        player, Currency.GEMS, award.gems, reason=Reason.AWARD_WITHDRAWN, key=key, award=which
    )
    award.delete()
