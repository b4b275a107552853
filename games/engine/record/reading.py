"""Reading a record: every pass and card goes through the engine's own checks."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TypeVar

from ..errors import HeartsError, IllegalActionError, RecordError, UnknownHandsError
from ..game import Game
from ..hand import Action, Hand, Pass
from ..notation import hands_needed, parse_holdings, parse_totals
from ..rules import HouseRule, Preset, Rules
from ..scoring import NO_SCORES
from ..seats import SEATS, Direction, Seat, by_seat
from ..trick import Play
from .decoding import record_text
from .outline import HandOutline, Outline, Settings, Warnings, at_line, skipped
from .scanning import scan
from .tags import PASSED, PASSES, RECEIVED, parse_direction, parse_limit, parse_pass, parse_rules
from .tricks import TrickLine
from .writing import Record

MOST_WARNINGS = 50

_SETUP = ("rules", "houserules", "limit", "totals")
_THIRD_PERSON = (("You do not", "{} does not"), ("You have", "{} has"), ("You", "{}"))

Read = TypeVar("Read")
Reading = tuple[Game, Warnings]


def read_record(source: str | bytes, most_hands: int | None = None) -> Record:
    """Read a record from text or a file's bytes. Raises `RecordError` and nothing else."""
    outline = outline_of(source, most_hands)
    game, warnings = with_guesses(partial(_game, outline.hands), setup_of(outline))
    values = {key: setting.tag.value for key, setting in outline.settings.items()}
    names = by_seat(lambda seat: values.get(seat.name.lower(), ""))
    return Record(game, names, values.get("date", ""), worded(outline.warnings + warnings))


def outline_of(source: str | bytes, most_hands: int | None = None) -> Outline:
    outline = Outline(scan(record_text(source)))
    _check_hands(outline.hands, most_hands)
    if outline.contradiction:  # Only now: separate deals often name different players.
        raise outline.contradiction
    return outline


def setup_of(outline: Outline) -> Settings:
    return {key: setting for key, setting in outline.settings.items() if key in _SETUP}


def _check_hands(hands: list[HandOutline], most: int | None) -> None:
    if not hands:
        raise RecordError('the record has no deal; a hand starts with [Deal "N:…"]', 1)
    if most is not None and len(hands) > most:
        raise RecordError(f"the record is over the limit of {most} hands", hands[most].deal.line)
    for earlier, later in pairwise(hands):
        if not earlier.tricks:
            cause = f"this and line {earlier.deal.line} are separate, unplayed deals"
            raise RecordError(f"{cause}, and only one can be read; keep one", later.deal.line)


def worded(warnings: Warnings) -> tuple[str, ...]:
    shown = [f"line {line}: {words}" for line, words in sorted(warnings)[:MOST_WARNINGS]]
    more = len(warnings) - len(shown)
    return (*shown, f"and {more} more") if more else tuple(shown)


def with_guesses(
    read: Callable[[Settings], tuple[Read, Warnings]], settings: Settings
) -> tuple[Read, Warnings]:
    """Honour the guessed tags, or else all but one, or else none of them."""
    try:
        return read(settings)
    except RecordError as error:
        refusal = error
    guesses = [key for key, setting in settings.items() if setting.is_guess]
    for dropped in [[key] for key in guesses] + ([guesses] if len(guesses) > 1 else []):
        with suppress(RecordError):
            found, warnings = read({key: settings[key] for key in settings if key not in dropped})
            why = f"with it, line {refusal.line} is wrong: {refusal.cause}"
            return found, warnings + [skipped(settings[key].tag, why) for key in dropped]
    raise refusal


def _game(hands: list[HandOutline], setup: Settings) -> Reading:
    game, warnings = new_game(setup, Game(Rules())), Warnings()
    for hand in hands:
        game, more = with_guesses(partial(_with_hand, game, hand), hand.settings)
        warnings += more
    totals = setup.get("totals")
    if totals and totals.is_guess and game.starting_totals == game.hands[0].scores != NO_SCORES:
        raise RecordError("these are the first hand's own scores", totals.tag.line)
    return game, warnings


def new_game(setup: Settings, assumed: Game) -> Game:
    rules, totals, words = assumed.rules, assumed.starting_totals, ""
    for setting in filter(None, (setup.get("rules"), setup.get("houserules"))):
        words += f" {setting.tag.value}"
        with at_line(setting.tag.line):
            rules = replace(parse_rules(words), limit=rules.limit)
    if limit := setup.get("limit"):
        with at_line(limit.tag.line):
            rules = replace(rules, limit=parse_limit(limit.tag.value))
    if start := setup.get("totals"):
        with at_line(start.tag.line):
            totals = parse_totals(start.tag.value)
    return Game(rules, totals)


def _with_hand(game: Game, outline: HandOutline, settings: Settings) -> Reading:
    direction, warnings = None, Warnings()
    if stated := settings.get("pass"):
        with at_line(stated.tag.line):
            direction = parse_direction(stated.tag.value)
            if game.rules.has(HouseRule.NO_PASSING) and direction is not Direction.HOLD:
                raise IllegalActionError("under no-passing every hand is a hold")
    with at_line(outline.deal.line):
        if len(holdings := parse_holdings(outline.deal.value)) < len(SEATS):
            raise UnknownHandsError(hands_needed(holdings), outline.deal.line)
        game = game.deal(by_seat(lambda seat: holdings[seat]), direction)
    hand = game.hand
    for key, tag, _ in settings.values():
        with at_line(tag.line):
            if key in PASSES and (cards := parse_pass(tag.value)):
                hand = _apply(hand, Pass(PASSES[key], cards))
        if key in (PASSED, RECEIVED):
            warnings.append(skipped(tag, 'with four hands, name the seat, like [PassS "…"]'))
    for line, trick in outline.tricks:
        with at_line(line):
            hand = _with_trick(hand, trick, is_direction_stated=bool(stated))
        if trick.taker is not None and not (hand.tricks and hand.tricks[-1].winner is trick.taker):
            warnings.append((line, f"by the cards, {trick.taker.label} did not take this trick"))
    return replace(game, hands=(*game.hands[:-1], hand)), warnings


def _with_trick(hand: Hand, trick: TrickLine, *, is_direction_stated: bool) -> Hand:
    plays = trick.plays
    if len(plays) == len(SEATS) and {seat for seat, _ in plays} == set(SEATS):
        leader = _seat_to_play(hand)  # With every seat named, any order will do.
        plays = sorted(plays, key=lambda play: ((play.seat or 0) - leader) % len(SEATS))
    for named, card in plays:
        play = Play(_seat_to_play(hand), card)
        if named not in (None, play.seat):
            raise IllegalActionError(f"{card} cannot be played: it is {play.seat.label}'s turn")
        try:
            hand = _apply(hand, play)
        except IllegalActionError as error:
            tag = next(_tags_that_allow(hand, play, is_direction_stated), None)
            raise IllegalActionError(f"{error}; {tag} would allow it" if tag else error) from error
    return hand


def _tags_that_allow(hand: Hand, play: Play, is_direction_stated: bool) -> Iterator[str]:
    rules, cards = hand.rules, [*(each.card for each in hand.plays), play.card]

    def allows(other: Rules, direction: Direction) -> bool:
        with suppress(IllegalActionError):
            Hand.start(other, hand.deal, direction).with_passes(hand.passes).play(*cards)
            return True
        return False

    changes = [(rules.preset, rules.house_rules | {rule}) for rule in reversed(HouseRule)]
    for preset, house_rules in [*((each, rules.house_rules) for each in Preset), *changes]:
        with suppress(HeartsError):  # Not every two rules go together.
            if allows(other := Rules(preset, house_rules), hand.direction):
                yield f'[Rules "{other}"]'
    if not is_direction_stated:
        yield from (f'[Pass "{each}"]' for each in Direction if allows(rules, each))


def _seat_to_play(hand: Hand) -> Seat:
    if hand.to_play is None:
        raise IllegalActionError("the hand is over after 52 cards; the next needs a [Deal]")
    if hand.trick is None:
        raise IllegalActionError(
            f"a card is played before {hand.to_play.label} has passed; "
            f'add [Pass{hand.to_play.letter} "…"], or [Pass "hold"] if nobody passed'
        )
    return hand.to_play


def _apply(hand: Hand, action: Action) -> Hand:
    """Apply an action, turning the engine's words to a player into words about a seat."""
    try:
        return hand.apply(action)
    except IllegalActionError as error:
        cause = str(error)
        for second, third in _THIRD_PERSON:
            cause = cause.replace(second, third.format(action.seat.label))
        if isinstance(action, Play):
            cause = f"{action.card} cannot be played: {cause}"
        raise IllegalActionError(cause) from error
