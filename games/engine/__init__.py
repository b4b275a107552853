"""The rules of Hearts: immutable values, with no clock, no I/O and no randomness of their own."""

from .deal import SEED_BYTES, Deal, deal_from_seed, seed_hash
from .deck import (
    DECK,
    HAND_SIZE,
    HEARTS,
    JACK_OF_DIAMONDS,
    NO_CARDS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    TWO_OF_CLUBS,
    Card,
    Cards,
    Suit,
    codes,
    of_suit,
)
from .errors import HeartsError, IllegalActionError, NotationError, RecordError, RulesError
from .foregone import is_foregone
from .game import Game
from .hand import PASS_SIZE, Action, Hand, Pass, Phase, cards_of
from .legality import Choice
from .notation import card, card_sequence, cards, format_deal, parse_deal
from .record import MAX_RECORD_BYTES, Record, read_record, record_text, write_record
from .rules import DEFAULT_LIMIT, HouseRule, Preset, Rules, every_mix
from .scoring import NO_SCORES, Scores, add_scores, ends_game, hand_scores, places, points
from .seats import SEATS, BySeat, Direction, Seat, by_seat
from .trick import Play, Trick
from .view import SeatView, seat_view

__all__ = [
    "DECK",
    "DEFAULT_LIMIT",
    "HAND_SIZE",
    "HEARTS",
    "JACK_OF_DIAMONDS",
    "MAX_RECORD_BYTES",
    "NO_CARDS",
    "NO_SCORES",
    "PASS_SIZE",
    "PENALTY_CARDS",
    "QUEEN_OF_SPADES",
    "SEATS",
    "SEED_BYTES",
    "TWO_OF_CLUBS",
    "Action",
    "BySeat",
    "Card",
    "Cards",
    "Choice",
    "Deal",
    "Direction",
    "Game",
    "Hand",
    "HeartsError",
    "HouseRule",
    "IllegalActionError",
    "NotationError",
    "Pass",
    "Phase",
    "Play",
    "Preset",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Scores",
    "Seat",
    "SeatView",
    "Suit",
    "Trick",
    "add_scores",
    "by_seat",
    "card",
    "card_sequence",
    "cards",
    "cards_of",
    "codes",
    "deal_from_seed",
    "ends_game",
    "every_mix",
    "format_deal",
    "hand_scores",
    "is_foregone",
    "of_suit",
    "parse_deal",
    "places",
    "points",
    "read_record",
    "record_text",
    "seat_view",
    "seed_hash",
    "write_record",
]
