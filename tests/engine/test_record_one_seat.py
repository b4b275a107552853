"""Records that give one hand, and leave the others unknown."""

from random import Random

import pytest

from games.ai import imagine_hand
from games.engine import (
    DECK,
    SEATS,
    Direction,
    Game,
    Record,
    RecordError,
    Rules,
    Seat,
    cards,
    every_mix,
    following,
    read_record,
    seat_view,
    write_record,
)
from games.engine.errors import UnknownHandsError
from games.engine.notation import format_holding
from games.engine.record import read_seat_record
from tests.engine.test_record_fuzzing import SCRAPS
from tests.support.hands import random_positions

OWN = cards("KS 9S 4S AH JH 7H 3H QD 8D 2D AC TC 5C")
DEAL = '[Deal "S:K94.AJ73.Q82.AT5 - - -"]\n'
HOLD = DEAL + '[Pass "hold"]\n'
PASSED = DEAL + '[PassS "KS AH AC"]\n[PassE "QS 6D 7C"]\n'
ROWS = "♠ K 9 4 ♥ A J 7 3 ♦ Q 8 2 ♣ A 10 5"


def seen_by(seat, *hands):
    """The record, with every other seat's cards struck out."""
    text = write_record(Record(Game(hands[0].rules, hands[0].totals_before, hands)))
    for hand in hands:
        for other in seat.others:
            text = text.replace(format_holding(hand.deal[other]), "-")
    return text


@pytest.mark.parametrize(
    "text",
    [
        DEAL,
        '[Deal "N:- - K94.AJ73.Q82.AT5 -"] [Pass "left"]',
        '[Deal "S:K94.AJ73.Q82.AT5"]',
        f"My hand: {ROWS}\nPassing left",
        f"What should I pass?\nI have {ROWS}",
        "My cards\n♠ K94\n♥ AJ73\n♦ Q82\n♣ AT5",
        "ks, 9s, 4s, ah, jh, 7h, 3h, qd, 8d, 2d, ac, 10c, 5c",
        "KS AH QD AC 9S JH 8D TC 4S 7H 2D 5C 3H",
        "K94.AJ73.Q82.AT5",
        ROWS,
    ],
)
def test_one_hand_alone_is_souths(text):
    view = read_seat_record(text).view
    assert (view.seat, view.legal, view.direction) == (Seat.SOUTH, OWN, Direction.LEFT)
    with pytest.raises(UnknownHandsError, match="all four hands are needed"):
        read_record(text)


@pytest.mark.parametrize(
    "text",
    [
        DEAL + '[Passed "KS AH AC"] [Received "QS 6D 7C"]\n2C 9C',
        f"Me: {ROWS}\nI passed K♠ A♥ A♣ to West\nI got Q♠ 6♦ 7♣\nN:2C E:9C",
        f"{ROWS}\nPassed left\nPass: KS AH AC\nReceived: QS 6D 7C\n2C\n9C",
        "Q94.J73.Q862.T75\nPassed KS AH AC\nReceived QS 6D 7C\n2C 9C",
    ],
)
def test_the_pass_is_read_in_everyday_words(text):
    view = read_seat_record(text).view
    assert view == read_seat_record(PASSED + "N:2C 9C").view
    assert view.legal == cards("5C 7C TC")


@pytest.mark.parametrize(
    ("plays", "leader", "is_assumed"),
    [("W:2C", "W", False), ("2C N:9C", "W", False), ("2C 9C AC", "N", False), ("2C", "E", True)],
)
def test_the_first_leader_is_named_or_follows_from_the_cards(plays, leader, is_assumed):
    for text in (HOLD + plays, f"No pass\n{ROWS}\n{plays}"):
        record = read_seat_record(text)
        assert record.view.trick.leader.letter == leader
        assert ["was taken to have led" in each for each in record.warnings] == [True] * is_assumed


@pytest.mark.parametrize("rules", every_mix()[::9], ids=str)
def test_a_seat_reads_just_what_it_saw_of_a_real_hand(rules):
    rng = Random(str(rules))
    positions = list(random_positions(rules, rng, rng.randint(1, 4), totals=(1, 20, 3, 40)))
    for hand in positions[8::4]:
        seat = rng.choice(SEATS)
        view = read_seat_record(seen_by(seat, hand)).view
        assert view == seat_view(hand, seat)
        assert hand.legal_cards() <= following.playable(view)


def test_every_card_that_may_come_next_fits_some_deal():
    for seed in range(3):
        for hand in list(random_positions(Rules(), Random(seed)))[4:-1:5]:
            view = seat_view(hand, hand.to_play.after())
            for card in following.playable(view):
                after = following.after_card(view, card)
                assert seat_view(imagine_hand(after, Random(0)), view.seat) == after


def test_totals_carry_from_hand_to_hand():
    *_, first = random_positions(Rules(), Random(1))
    second = next(random_positions(Rules(), Random(2), 2, first.totals))
    view = read_seat_record(seen_by(Seat.WEST, first, second)).view
    assert (view.totals, view.direction, view.cards) == (first.totals, "right", second.deal[3])


def test_of_two_hands_the_one_to_play_is_taken():
    text = '[Deal "S:K94.AJ73.Q82.AT5 AQJ.KQT.AKJ.9432 - -"] [Pass "hold"]'
    assert read_seat_record(text).view.legal == cards("2C")
    assert read_seat_record(f"{text} 2C 6C 7C").view.legal == cards("5C TC AC")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[Deal "S:- - - -"]', "at least one hand"),
        (ROWS.replace("9 ", ""), "line 1: South has 12 cards$"),
        (ROWS.replace("9", "K"), "KS is dealt twice"),
        (ROWS.replace("9", "X"), '"X" is not a suit'),
        (f'[Totals "0 100 0 0"]{DEAL}', "The game is over"),
        (DEAL + '[PassS "KS AH"]', "line 2: A pass is three cards, not 2"),
        (DEAL + "I passed KS AH 2S", "South does not hold the 2 of spades"),
        (DEAL + "I passed KS AH AX", '"AX" is not a card'),
        (PASSED.replace("QS", "KS"), "line 3: South was dealt the king of spades"),
        (PASSED + '[Passed "KS AH 5C"]', "contradicts the one on line 2"),
        (DEAL + "2C", "a card is played before the pass"),
        (HOLD + "3C", "The first card is the 2 of clubs"),
        (HOLD + "2C 3C 4C 6C", "None of the first trick’s cards is South’s"),
        (HOLD + "S:2C", "South does not hold the 2 of clubs"),
        (HOLD + "W:2C AC", "It is North’s turn, but South holds the ace of clubs"),
        (HOLD + "W:2C 2C", "already played, in trick 1"),
        (HOLD + "E:2C 2D", "South cannot play the 2 of diamonds, and must follow clubs$"),
        (HOLD + "W:2C QS", "a scoring card, on the first trick"),
        (HOLD + "W:2C KC 3C 5C\n2H", "line 4: North cannot lead the 2 of hearts until"),
        (HOLD + "W:2C 3D 3C AC\n5C 4C 6C", "North .* shown out of clubs in trick 1"),
        (HOLD + "W:2C 3D 4D AC\n5C 5D", "West .* the others cannot hold all that are still out"),
        (PASSED + "N:2C AC", "It is East’s turn, but West holds the ace of clubs"),
        (PASSED + "N:2C 3C 5C 3D", "West cannot play the 3 of diamonds, and must follow clubs"),
    ],
)
def test_an_impossible_position_names_its_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_seat_record(text)


def test_a_mutated_record_is_refused_or_is_a_real_position():
    rng, accepted = Random(1), 0
    sample = seen_by(Seat.SOUTH, list(random_positions(Rules(), rng))[24])
    for _ in range(400):
        at = rng.randrange(len(sample))
        scrap = rng.choice([rng.choice(SCRAPS), f" {rng.choice(sorted(DECK))} "])
        try:
            view = read_seat_record(sample[:at] + scrap + sample[at + rng.choice([0, 3]) :]).view
        except RecordError:
            continue
        if view.trick:
            assert seat_view(imagine_hand(view, rng), view.seat) == view
            accepted += 1
    assert 5 < accepted < 300
