"""Everything in the store, one entry each. An avatar or a deck is drawn in a file of its slug."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from ..currency import Currency

GOLD, BLUE, GEMS = Currency.GOLD, Currency.BLUE, Currency.GEMS

PAR = {GOLD: 1, BLUE: 100, GEMS: 200}
"""Worth in gold. No pack sells below par, so no round of trades can make a profit."""


class Kind(StrEnum):
    """An avatar or a deck is equipped in the player's field of that name."""

    AVATAR = "avatar"
    DECK = "deck"
    PACK = "pack"


class Contents(NamedTuple):
    currency: Currency
    amount: int


@dataclass(frozen=True, slots=True)
class Item:
    kind: Kind
    slug: str
    name: str
    line: str
    price: int = 0
    currency: Currency = GOLD
    contents: Contents | None = None

    @property
    def is_free(self) -> bool:
        return self.price == 0

    @property
    def lowest_price(self) -> int:
        if self.contents is None:
            return 1
        return ceil(PAR[self.contents.currency] * self.contents.amount / PAR[self.currency])


def _pack(slug: str, contents: Contents, price: int, currency: Currency) -> Item:
    uses = {
        GOLD: "For avatars and decks.",
        BLUE: "Each one opens a room, or seats you in a public one.",
        GEMS: "For the rarest avatars and decks.",
    }
    name = contents.currency.words(contents.amount)
    return Item(Kind.PACK, slug, name, uses[contents.currency], price, currency, contents)


_ITEMS = (
    Item(Kind.DECK, "auto", "Fit my screen", "Large index on a phone, and traditional elsewhere."),
    Item(Kind.DECK, "traditional", "Traditional", "Every pip, and the old English court."),
    Item(Kind.DECK, "large", "Large index", "Read at a glance, on the smallest screen."),
    Item(Kind.DECK, "classic", "Ivory", "Warm paper, and the royal family engraved."),
    Item(Kind.DECK, "bauhaus", "Bauhaus", "Circles, squares and primary colours.", 1500),
    Item(Kind.DECK, "notebook", "Notebook", "Doodled in ink at the back of the class.", 2500),
    Item(Kind.DECK, "arcade", "Arcade", "Every pip and crown built from pixels.", 4000),
    Item(Kind.DECK, "woodland", "Woodland", "Leaves and berries, with a court of beasts.", 6000),
    Item(Kind.DECK, "neon", "Neon", "Glowing tubes on a black wall.", 9000),
    Item(Kind.DECK, "observatory", "Observatory", "Cut stones, the sun and the moon.", 60, GEMS),
    Item(Kind.AVATAR, "heart", "Heart", "Where everyone starts."),
    Item(Kind.AVATAR, "duck", "Duck", "Under every trick.", 100),
    Item(Kind.AVATAR, "frog", "Frog", "Waits, and waits, and pounces.", 300),
    Item(Kind.AVATAR, "cactus", "Cactus", "Nothing but points.", 500),
    Item(Kind.AVATAR, "cat", "Cat", "Knocks the queen off the table.", 750),
    Item(Kind.AVATAR, "teapot", "Teapot", "Something is brewing.", 1000),
    Item(Kind.AVATAR, "fox", "Fox", "Void in clubs since the pass.", 1500),
    Item(Kind.AVATAR, "owl", "Owl", "Has counted every card.", 2000),
    Item(Kind.AVATAR, "ghost", "Ghost", "Never seen to take a trick.", 2500),
    Item(Kind.AVATAR, "octopus", "Octopus", "Plays eight hands at once.", 3500),
    Item(Kind.AVATAR, "pirate", "Pirate", "After the jack of diamonds.", 5000),
    Item(Kind.AVATAR, "wizard", "Wizard", "Knows a trick or thirteen.", 7500),
    Item(Kind.AVATAR, "astronaut", "Astronaut", "Only here for the moon.", 20, GEMS),
    Item(Kind.AVATAR, "dragon", "Dragon", "Sleeps on a heap of gold coins.", 35, GEMS),
    Item(Kind.AVATAR, "queen", "The Queen", "Thirteen points, and proud of it.", 50, GEMS),
    _pack("blue-few", Contents(BLUE, 3), 450, GOLD),
    _pack("blue-many", Contents(BLUE, 10), 6, GEMS),
    _pack("gold-few", Contents(GOLD, 750), 5, GEMS),
    _pack("gold-many", Contents(GOLD, 3500), 20, GEMS),
    _pack("gems-few", Contents(GEMS, 5), 1500, GOLD),
    _pack("gems-many", Contents(GEMS, 20), 5000, GOLD),
)

ITEMS = {item.slug: item for item in _ITEMS}
FOR_SALE = {item.slug: item for item in _ITEMS if not item.is_free}


def price_choices() -> list[tuple[str, str]]:
    return [
        (item.slug, f"{item.name} ({item.kind}, usually {item.currency.words(item.price)})")
        for item in FOR_SALE.values()
    ]
