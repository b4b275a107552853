"""What a player's sanctions and blocks keep them from."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from profiles.models import Player

from .models import Block, Sanction, SanctionQuerySet


def _in_force(player_id: int, *kinds: Sanction.Kind) -> SanctionQuerySet:
    return Sanction.objects.filter(player_id=player_id, kind__in=kinds).in_force()


def is_banned(player_id: int) -> bool:
    """Banned or suspended."""
    return _in_force(player_id, Sanction.Kind.BAN).exists()


def live_bar(player: Player) -> str:
    """Why the player may not join live tables, or nothing if they may."""
    sanction = _in_force(player.pk, Sanction.Kind.LIVE, Sanction.Kind.BAN).first()
    return sanction.explanation if sanction else ""


def not_hidden_from_boards(players: QuerySet[Player]) -> QuerySet[Player]:
    hiding = Sanction.objects.filter(kind__in=(Sanction.Kind.BOARDS, Sanction.Kind.BAN)).in_force()
    return players.filter(~Exists(hiding.filter(player=OuterRef("pk"))))


def blocked_ids(player: Player) -> set[int]:
    """Those whom the player has blocked, and those who have blocked the player."""
    blocks = Block.objects.filter(Q(blocker=player) | Q(blocked=player))
    return {each for pair in blocks.values_list("blocker", "blocked") for each in pair} - {
        player.pk
    }
