"""What a player is offered, and buying and equipping it."""

from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext_noop

from hearts_site.common.refusals import Code, RefusalError
from profiles.models import Player

from ..models import Possession, Price
from ..wallet import Reason, lock, post
from .catalogue import FOR_SALE, ITEMS, Item, Kind


class StoreRefusal(Code):
    ALREADY_OWNED = gettext_noop("You already own this.")
    ALREADY_PAID = gettext_noop("That purchase has already gone through, and you paid only once.")
    PRICE_CHANGED = gettext_noop("The price has changed, so nothing was bought.")
    INCOMPLETE = gettext_noop("That order was incomplete, so nothing was bought.")
    NOT_OWNED = gettext_noop("You do not own that.")
    NO_SUCH_ITEM = gettext_noop("There is no such item.")


class Offer(NamedTuple):
    item: Item
    price: int
    is_owned: bool
    is_equipped: bool

    @property
    def price_words(self) -> str:
        return self.item.currency.words(self.price)


def offers_to(player: Player | None) -> dict[str, Offer]:
    price_of, owned, wearer = prices(), owned_by(player), player or Player()
    return {
        slug: Offer(
            item, price_of.get(slug, 0), slug in owned, slug in (wearer.avatar, wearer.deck)
        )
        for slug, item in ITEMS.items()
    }


def shelves(offers: list[Offer]) -> dict[str, list[Offer]]:
    return {f"{kind}s": [each for each in offers if each.item.kind is kind] for kind in Kind}


def prices() -> dict[str, int]:
    own = dict(Price.objects.values_list("item", "amount"))
    return {
        slug: max(own.get(slug, item.price), item.lowest_price) for slug, item in FOR_SALE.items()
    }


def owned_by(player: Player | None) -> set[str]:
    free = {slug for slug, item in ITEMS.items() if item.is_free}
    return free | set(player.possessions.values_list("item", flat=True)) if player else free


def times_bought(player: Player, item: Item) -> int:
    return player.ledger.filter(key__startswith=f"buy:{item.slug}:").count()


@transaction.atomic
def buy(player: Player, item: Item, price: int, bought_before: int = 0) -> None:
    """Buy at the price that the player saw.

    `bought_before` names the purchase, so a second click or a second tab repeats nothing.
    """
    lock(player)
    if item.slug in owned_by(player):
        raise RefusalError(StoreRefusal.ALREADY_OWNED)
    if bought_before != times_bought(player, item):
        raise RefusalError(StoreRefusal.ALREADY_PAID)
    if price != prices()[item.slug]:
        raise RefusalError(StoreRefusal.PRICE_CHANGED)
    key = f"{item.slug}:{bought_before}"
    post(player, item.currency, -price, reason=Reason.BOUGHT, key=f"buy:{key}", item=item.slug)
    if item.contents:
        paid = (item.currency, price)
        post(player, *item.contents, reason=Reason.PACK, key=f"pack:{key}", price=paid)
    else:
        Possession.objects.create(
            player=player, item=item.slug, currency=item.currency, price=price
        )


def equip(player: Player, item: Item) -> None:
    if item.kind is Kind.PACK or item.slug not in owned_by(player):
        raise RefusalError(StoreRefusal.NOT_OWNED)
    setattr(player, item.kind, item.slug)
    player.save(update_fields=[item.kind.value])
