"""The step needs no database."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from games import engine
from games.ai import Level
from games.kinds import TRAITS, Kind
from games.table.commands import Act, Answer, Deal, Finished, Request, Tick
from games.table.state import Seat, Table
from games.table.step import step
from hearts_site.common.refusals import RefusalError
from profiles.preferences import Preferences

NOW = datetime(2030, 1, 1, tzinfo=UTC)
SOUTH = engine.Seat.SOUTH


def table_for(direction="left", rules="classic", seed="step", **preferences):
    seats = engine.by_seat(
        lambda s: Seat(s, player_id=s + 1, preferences=Preferences(**preferences))
    )
    deal = engine.deal_from_seed(seed)
    hand = engine.Hand.start(engine.Rules.parse(rules), deal, engine.Direction(direction))
    return Table(TRAITS[Kind.PRACTICE], Level.EASY, seats, hand, clock_seconds=30)


def any_command(table, chance):
    if table.hand.is_over:
        ready = (Act(s.player_id, Request("next-hand", table.turn)) for s in table.unready)
        return next(ready, Deal(str(chance.random())))
    seat, cards = table.hand.to_play, sorted(table.hand.legal_cards())
    if table.hand.trick:
        return Act.choosing(table, engine.Play(seat, chance.choice(cards)))
    return Act.choosing(table, engine.Pass(seat, frozenset(chance.sample(cards, 3))))


@pytest.mark.parametrize("rules", ["classic", "omnibus"])
def test_the_same_command_gives_the_same_table_until_the_game_finishes_once(rules):
    table, chance, finishes = table_for(rules=rules), Random(rules), 0
    while not table.is_finished:
        command = any_command(table, chance)
        again = step(table, command, NOW)[0]
        table, events = step(table, command, NOW)
        assert table == again
        finishes += sum(isinstance(event, Finished) for event in events)
    assert finishes == 1
    assert tuple(seat.place for seat in table.seats) == engine.places(table.hand.totals)


def test_a_refusal_is_a_code_with_values():
    table = table_for("hold")
    card = min(table.hand.held[table.hand.to_play.after()])
    with pytest.raises(RefusalError, match=f"You do not hold the {card.name}") as refusal:
        step(table, Act.choosing(table, engine.Play(table.hand.to_play, card)), NOW)
    assert (refusal.value.code.name, refusal.value.values) == ("NOT_HELD", {"card": card.name})


def test_a_computer_cannot_answer_for_a_person_or_an_earlier_turn():
    table = table_for("hold")
    lead = engine.Play(table.hand.to_play, engine.TWO_OF_CLUBS)
    assert step(table, Answer(table.turn, [lead]), NOW)[1] == []
    table, _ = step(table, Tick(), NOW)
    table, _ = step(table, Tick(calls_time=True), NOW + timedelta(seconds=30))
    assert step(table, Answer("1.pass.0", [lead]), NOW)[1] == []
    assert step(table, Answer(table.turn, [lead]), NOW)[1] == [lead]


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ("classic", "right", "across"),
        ("classic", "hold", "left"),
        ("omnibus", "left", "across"),
        ("classic no-passing", "left", "hold"),
    ],
)
def test_the_pass_goes_on_round_from_wherever_a_record_had_it(rules, first, second):
    table, chance = table_for(first, rules), Random(1)
    while table.number == 1:
        table, _ = step(table, any_command(table, chance), NOW)
    assert table.hand.direction == second


def test_there_is_no_undo_while_every_card_played_was_forced():
    table, _ = step(table_for("hold", play_forced_cards=True), Tick(), NOW)
    leader = table.seats[table.hand.plays[0].seat]
    assert not table.may_undo(leader)
    assert table.may_undo(leader._replace(preferences=Preferences()))
