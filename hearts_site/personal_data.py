"""Merging, erasing and exporting a player: each app does its share, in one transaction."""

from typing import Any

from django.db.models import QuerySet

from games import lifecycle as games
from games.reports import lifecycle as reports
from games.review import lifecycle as reviews
from games.rooms import lifecycle as rooms
from games.table.rendering import disconnect
from leaderboards import lifecycle as boards
from profiles import lifecycle as profile
from profiles.models import Player
from profiles.rewards import lifecycle as rewards
from profiles.sanctions import lifecycle as sanctions
from profiles.signals import player_changed
from profiles.statistics import lifecycle as statistics

from .holding import holding
from .moderation import lifecycle as log

# Leaving a room or a game can pay a player, so those come before the coins. The boards recount
# from the merged seats.
MERGING = (rooms, reviews, games, statistics, rewards, sanctions, reports, log, boards, profile)
# The others find their rows through the player's seats and name, so those go last.
ERASING = (rooms, boards, reviews, reports, sanctions, log, statistics, rewards, games, profile)
EXPORTING = {
    "profile": profile,
    "history": games,
    "statistics": statistics,
    "rewards": rewards,
    "leaderboards": boards,
    "reviews": reviews,
    "rooms": rooms,
    "reports": reports,
    "sanctions": sanctions,
}
EXPORT_VERSION = 1
"""Raise it when a key of the download is renamed or removed, or changes its meaning."""


def merge_guest(guest_id: int, member: Player) -> None:
    """Move all that a guest has to a member. A second call finds no guest, and does nothing."""
    guests = Player.objects.filter(pk=guest_id, user=None)
    with holding(member, *guests):
        if guest := guests.first():
            disconnect(guest)
            for app in MERGING:
                app.merge(guest, member)
            player_changed.send(Player, player=member)


def erase_player(player: Player) -> None:
    erase_first(Player.objects.filter(pk=player.pk))


def erase_first(players: QuerySet[Player]) -> bool:
    """Erase the first of these players, and say whether there was one."""
    if (first := players.first()) is None:
        return False
    with holding(first):
        # Before they were held, they may have signed up, come back or been erased.
        if player := players.filter(pk=first.pk).first():
            disconnect(player)
            for app in ERASING:
                app.erase(player)
    return True


def export_player(player: Player) -> dict[str, Any]:
    sections = {heading: app.export(player) for heading, app in EXPORTING.items()}
    return {"version": EXPORT_VERSION, **sections}
