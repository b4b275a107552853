"""Cards, deals and totals as text, read the way people type them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

from .deal import Deal
from .deck import DECK, HAND_SIZE, NO_CARDS, RANK_LETTERS, Card, Cards, Suit, codes, of_suit
from .errors import NotationError, quoted
from .scoring import Scores
from .seats import SEATS, Seat, by_seat

DEAL_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS)

_SYMBOLS = dict(zip("♣♧♦♢♠♤♥♡❤", "CCDDSSHHH", strict=True))
_DASHES = dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
_INVISIBLE = dict.fromkeys("\ufe0e\ufe0f\u200c\u200d\u200e\u200f\u2060\xad", "")
_SPACES = dict.fromkeys("\u200b\ufeff\u180e", " ")
_PLAIN = str.maketrans(_SYMBOLS | _DASHES | _INVISIBLE | _SPACES)

_CARD_BY_TEXT = {text: card for card in DECK for text in (card.code, card.code[::-1])}
_SEAT_BY_TEXT = {text: seat for seat in SEATS for text in (seat.letter, seat.name)}
_WORD = re.compile(r"[^\s,;]+")
_TOTAL = re.compile(r"([A-Z]+)\s*[:=]?\s*([-+]?[0-9]{1,4})(?![0-9])[\s,;]*")


def plain(text: str) -> str:
    """Fold away what keyboards and word processors do to letters, dashes, spaces and suits."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN).upper().strip()


def card(text: str) -> Card:
    """Read one card: ``QS``, ``sq``, ``10h``, ``♠Q``."""
    found = _CARD_BY_TEXT.get(text)
    if found is None:
        found = _CARD_BY_TEXT.get(plain(text).replace("10", "T"))
    if found is None:
        raise NotationError(f"{quoted(text)} is not a card; write one like QS or 10H")
    return found


def card_sequence(text: str) -> Iterator[Card]:
    """Read cards in order, separated by spaces or commas."""
    return (card(word.group()) for word in _WORD.finditer(plain(text)))


def cards(text: str) -> Cards:
    """Read a set of cards, none of them twice."""
    found: set[Card] = set()
    for each in card_sequence(text):
        if each in found:
            raise NotationError(f"{each} is listed twice")
        found.add(each)
    return frozenset(found)


def parse_deal(text: str) -> Deal:
    """Read PBN's deal string: four holdings clockwise from the seat named."""
    name, colon, rest = plain(text).partition(":")
    first = _SEAT_BY_TEXT.get(name.strip())
    if first is None or not colon:
        raise NotationError('a deal starts with a seat and a colon, like "N:"')
    holdings = _WORD.findall(rest)
    if len(holdings) != len(SEATS):
        raise NotationError(f"a deal has four holdings separated by spaces, not {len(holdings)}")
    listed = by_seat(lambda seat: _parse_holding(seat, holdings[(seat - first) % 4]))
    _check_whole_deck(listed)
    return tuple(frozenset(holding) for holding in listed)


def _parse_holding(seat: Seat, text: str) -> list[Card]:
    suits = text.replace("10", "T").split(".")
    if len(suits) != len(Suit):
        raise NotationError(
            f"{seat.label} has {len(suits)} suits; write spades.hearts.diamonds.clubs"
        )
    holding = []
    for suit, ranks in zip(DEAL_SUIT_ORDER, suits, strict=True):
        for letter in ranks.removeprefix(suit.letter).strip("-"):
            if letter not in RANK_LETTERS:
                raise NotationError(f"{quoted(letter)} in {seat.label}'s {suit.plural} is no rank")
            holding.append(Card.of(suit, RANK_LETTERS.index(letter)))
    return holding


def _check_whole_deck(listed: tuple[list[Card], ...]) -> None:
    counts = Counter(each for holding in listed for each in holding)
    faults = [
        f"{seat.label} has {len(listed[seat])} cards"
        for seat in SEATS
        if len(listed[seat]) != HAND_SIZE
    ]
    repeated = NO_CARDS.union(each for each, count in counts.items() if count > 1)
    for wrong, fault in ((repeated, "dealt twice"), (DECK.difference(counts), "missing")):
        if wrong:
            faults.append(f"{codes(sorted(wrong))} {'is' if len(wrong) == 1 else 'are'} {fault}")
    if faults:
        raise NotationError("; ".join(faults))


def format_deal(deal: Deal) -> str:
    return "N:" + " ".join(format_holding(holding) for holding in deal)


def format_holding(holding: Cards) -> str:
    return ".".join(
        "".join(RANK_LETTERS[each.rank] for each in sorted(of_suit(holding, suit), reverse=True))
        for suit in DEAL_SUIT_ORDER
    )


def parse_totals(text: str) -> Scores:
    """Read ``N:70 E:80 S:20 W:38``."""
    text = plain(text)
    pairs = _TOTAL.findall(text)
    totals = {_SEAT_BY_TEXT.get(name): int(number) for name, number in pairs}
    if len(pairs) != len(SEATS) or set(totals) != set(SEATS) or _TOTAL.sub("", text):
        raise NotationError('totals name each seat once, like "N:70 E:80 S:20 W:38"')
    return by_seat(lambda seat: totals[seat])


def format_totals(totals: Scores) -> str:
    return " ".join(f"{seat.letter}:{totals[seat]}" for seat in SEATS)
