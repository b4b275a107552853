"""Keeping each player's tallies in step with their games."""

from collections import defaultdict
from collections.abc import Iterable

from django.db import transaction

from ..models import Player
from ..summary import GameSummary, Mode
from .figures import Figures, counts_of
from .models import CountedGame, SplitFigures

Tallies = defaultdict[str, Figures]
"""By the key of their split."""


def tallies_of(player: Player) -> Tallies:
    stored = SplitFigures.objects.filter(player=player).values_list("split", "figures")
    return Tallies(Figures, {split: Figures.from_stored(figures) for split, figures in stored})


@transaction.atomic
def count_game(player: Player, game: GameSummary) -> None:
    """Add a game, unless it has been added or was played on known cards."""
    if game.mode is Mode.PRACTICE:
        return
    player.lock()  # Two of their games may finish at once, in different processes.
    counted, is_new = CountedGame.objects.get_or_create(
        player=player,
        game_code=game.code,
        defaults={
            "finished_at": game.finished_at,
            "preset": game.preset,
            "mode": game.mode.value,
            "level": game.level,
            "assisted": game.assisted,
            "counts": counts_of(game),
        },
    )
    if is_new:
        _add(player, [counted], tallies_of(player))


@transaction.atomic
def rebuild(player: Player) -> None:
    player.lock()
    SplitFigures.objects.filter(player=player).delete()
    games = CountedGame.objects.filter(player=player).order_by("finished_at", "pk")
    _add(player, games.iterator(), Tallies(Figures))


def _add(player: Player, games: Iterable[CountedGame], tallies: Tallies) -> None:
    changed = set()
    for counted in games:
        for split in counted.splits:
            tallies[split.key].add(counted.counts)
            changed.add(split.key)
    SplitFigures.objects.bulk_create(
        (
            SplitFigures(player=player, split=key, figures=tallies[key].as_stored())
            for key in changed
        ),
        update_conflicts=True,
        unique_fields=["player", "split"],
        update_fields=["figures"],
    )
