"""How the boards hear of what happens in the apps below them."""

from collections.abc import Sequence
from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.models import Game, Seat
from games.signals import game_finished
from profiles.models import Player
from profiles.rewards.achievements.awarding import awards_changed
from profiles.signals import player_changed

from .counting import count_achievements, enter_game
from .lifecycle import erase
from .standings import relist


@receiver(game_finished)
def _on_game_finished(game: Game, seats: Sequence[Seat], **_: Any) -> None:
    enter_game(game, seats)


@receiver(awards_changed)
def _on_awards_changed(player: Player, **_: Any) -> None:
    count_achievements([player.pk])


@receiver(player_changed)
def _on_player_changed(player: Player, **_: Any) -> None:
    relist(player.pk)


@receiver(pre_delete, sender=Player)
def _before_deletion(instance: Player, **_: Any) -> None:
    # However a member goes, a bare cascade would leave them in the score counts.
    if instance.user_id:
        erase(instance)
