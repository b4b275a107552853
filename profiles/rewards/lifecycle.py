"""A player's coins, items and achievements, when players merge or go, or a game is voided."""

from collections import Counter
from typing import Any

from django.db import transaction
from django.db.models import QuerySet, Sum

from profiles.models import Player

from .achievements.awarding import recount
from .models import Award, Earning, LedgerEntry, Possession, Progress, Wallet
from .store.catalogue import ITEMS, Kind
from .wallet import GRANT_KEY, Currency, Reason, lock, post, take_back, wallet_of


@transaction.atomic
def merge(guest: Player, member: Player) -> None:
    """Carry over the guest's balances, less whatever the member has been given already."""
    lock(member)
    wallet = lock(guest)
    carried = Counter({currency: wallet.amount_of(currency) for currency in Currency})
    grants = guest.ledger.filter(key__startswith=GRANT_KEY)
    carried[Currency.BLUE] -= grants.aggregate(sum=Sum("amount", default=0))["sum"]
    carried[Currency.GOLD] -= _move_earnings(guest, member)
    carried[Currency.GEMS] -= _move_awards(guest, member)
    carried.update(_move_possessions(guest, member))
    for currency, amount in (+carried).items():
        key = f"merge:{guest.pk}:{currency}"
        post(member, currency, amount, reason=Reason.MERGED, key=key)
    erase(guest)
    recount(member)


def _move_earnings(guest: Player, member: Player) -> int:
    """Gives the gold of the games that both sat in, where only the member's seat is paid."""
    second_seats = guest.earnings.filter(game_code__in=member.earnings.values("game_code"))
    gold = sum(earning.gold_paid for earning in second_seats)
    second_seats.delete()
    guest.earnings.update(player=member)
    return gold


def _move_awards(guest: Player, member: Player) -> int:
    """Gives the gems of the awards that both hold."""
    held = set(member.awards.values_list("achievement", "tier"))
    twice = [award for award in guest.awards.all() if (award.achievement, award.tier) in held]
    guest.awards.exclude(pk__in=[award.pk for award in twice]).update(player=member)
    return sum(award.gems for award in twice)


def _move_possessions(guest: Player, member: Player) -> Counter[Currency]:
    """Gives the refund for the items that both own."""
    owned = list(member.possessions.values_list("item", flat=True))
    refund: Counter[Currency] = Counter()
    for possession in guest.possessions.filter(item__in=owned):
        refund[Currency(possession.currency)] += possession.price
    guest.possessions.exclude(item__in=owned).update(player=member)
    for kind in (Kind.AVATAR, Kind.DECK):
        worn = ITEMS.get(getattr(member, kind))
        guest_chose = getattr(guest, kind) != getattr(Player(), kind)
        if worn is None or (worn.is_free and guest_chose):
            setattr(member, kind, getattr(guest, kind))
    member.save(update_fields=["avatar", "deck"])
    return refund


def bulk(player: Player) -> list[QuerySet[Any]]:
    return [player.earnings.all(), LedgerEntry.unguarded().filter(player=player)]


def erase(player: Player) -> None:
    for model in (Award, Earning, Possession, Progress, Wallet):
        model.objects.filter(player_id=player.pk).delete()
    LedgerEntry.unguarded().filter(player=player).delete()


def export(player: Player) -> dict[str, Any]:
    wallet = wallet_of(player)
    return {
        "balances": {currency.value: wallet.amount_of(currency) for currency in Currency},
        "ledger": (
            {
                "at": entry.created_at,
                "currency": entry.currency,
                "amount": entry.amount,
                "balance": entry.balance,
                "reason": entry.description,
            }
            for entry in player.ledger.order_by("pk").iterator()
        ),
        "items": [
            {"item": each.item, "bought_at": each.bought_at}
            for each in player.possessions.order_by("pk")
        ],
        "achievements": [
            {"achievement": each.achievement, "tier": each.tier, "at": each.earned_at}
            for each in player.awards.order_by("pk")
        ],
        "games": player.earnings.values("game_code", "gold", "sponsor_paid", "feats").iterator(),
    }


@transaction.atomic
def void(game_code: str) -> None:
    """Take back the game's gold. Its awards follow at each player's next `recount`."""
    for player in Player.objects.filter(earnings__game_code=game_code).order_by("pk"):
        take_back_game(player, game_code, reason=Reason.VOIDED)


@transaction.atomic
def take_back_game(player: Player, game_code: str, *, reason: Reason) -> None:
    """Take back one game's gold and its feats. The awards follow at the next recount."""
    lock(player)
    for earning in player.earnings.filter(game_code=game_code):
        take_back(player, Currency.GOLD, earning.gold_paid, reason=reason, key=f"void:{game_code}")
        earning.delete()
