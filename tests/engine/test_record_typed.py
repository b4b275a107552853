"""Records as people type and paste them, away from the format's own words."""

import re

import pytest

from games.engine import RecordError, Rules, read_record
from games.engine.record import outline, reading

from .test_record import CLEAN

HANDS = {
    "North": ("K83", "QT52", "A9", "J742"),
    "East": ("", "AK973", "QJ64", "KT85"),
    "South": ("AQT9652", "8", "T3", "Q96"),
    "West": ("J74", "J64", "K8752", "A3"),
}
DEAL = f'[Deal "N:{" ".join(map(".".join, HANDS.values()))}"]\n'
HOLD = DEAL + '[Pass "hold"]\n'
TRICKS = "2C 5C 6C AC\n2D 9D JD 3D\n"
PASSES = '[PassN "KS 8S 3S"][PassE "AH KH 9H"][PassS "AS QS TS"][PassW "KD 8D 7D"]\n'
SUIT_WORDS = ("Spades: ", "Hearts: ", "Diamonds: ", "Clubs: ")


def rows(seat, suits="♠♥♦♣", gap=" ", void="-"):
    return [
        suit + gap + (gap.join(ranks).replace("T", "10") or void)
        for suit, ranks in zip(suits, HANDS[seat], strict=True)
    ]


def listed(seat, form="{rank}{suit}"):
    suits = zip("SHDC", HANDS[seat], strict=True)
    return [form.format(rank=rank, suit=suit) for suit, ranks in suits for rank in ranks]


def each_seat(write):
    return "".join(f"{write(seat)}\n" for seat in HANDS)


def side_by_side(*seats, **options):
    columns = (rows(seat, **options) for seat in seats)
    return "".join("\t".join(line) + "\n" for line in zip(*columns, strict=True))


def compass(**options):
    bands = (["North"], ["West", "East"], ["South"])
    return [side_by_side(*seats, **options) for seats in bands]


DEALS = {
    "a line each": each_seat(lambda seat: f"{seat}: {' '.join(rows(seat))}"),
    "letters for seats and suits": each_seat(lambda s: f"{s[0]}: {' '.join(rows(s, 'SHDC'))}"),
    "a void left out": each_seat(lambda s: f"{s} {' '.join(rows(s))}".replace("♠ - ", "")),
    "clubs first": each_seat(lambda seat: f"{seat}'s hand: {', '.join(rows(seat)[::-1])}"),
    "under headings": each_seat(lambda seat: "\n".join([seat, *rows(seat), ""])),
    "under letters": each_seat(lambda seat: "\n".join([seat[0], *rows(seat, "SHDC", void="")])),
    "suits in words": each_seat(lambda s: "\n".join([f"{s}:", *rows(s, SUIT_WORDS, void="void")])),
    "lists": each_seat(lambda seat: f"{seat}: {', '.join(listed(seat))}"),
    "lists, suit first": each_seat(lambda s: f"{s[0]} {' '.join(listed(s, '{suit}{rank}'))}"),
    "dotted": each_seat(lambda seat: f"{seat[0]}: {'.'.join(HANDS[seat])}"),
    "three hands": "".join(f"{seat}: {' '.join(listed(seat))}\n" for seat in list(HANDS)[1:]),
    "a compass": "".join(compass(suits="SHDC", gap="")),
    "a compass with headings": "North\n{}West   East\n{}South\n{}".format(*compass()),
    "four columns": "North East South West\n" + side_by_side(*HANDS),
    "the deal string alone": DEAL[7:-3] + "\n",
    "symbols in the tag": f'[Deal "N:{" ".join("".join(rows(s, gap="")) for s in HANDS)}"]',
    "spaces too": f'[Deal "N: {" ".join(" ".join(rows(s)) for s in HANDS)}"]',
    "each seat in the tag": f'[Deal "{" ".join(s[0] + ":" + ".".join(HANDS[s]) for s in HANDS)}"]',
    "a dash for the rest": DEAL.replace("AQT9652.8.T3.Q96", "-"),
}


def game(text):
    record = read_record(text)
    assert record.warnings == ()
    return record.game


@pytest.mark.parametrize("form", DEALS)
def test_a_deal_is_read_however_it_is_laid_out(form):
    assert game(DEALS[form]) == game(DEAL)
    assert game(f"No pass\n{DEALS[form]}{TRICKS}".lower()) == game(HOLD + TRICKS)
    assert read_record(f"Hearts\n{DEALS[form]}Thanks, Ann").game == game(DEAL)


@pytest.mark.parametrize("form", DEALS)
@pytest.mark.parametrize("slip", ["X", "", "77"])
def test_no_slip_in_a_deal_gets_through(form, slip):
    sevens = [found.start() for found in re.finditer("7", DEALS[form])]
    assert sevens
    for at in sevens:
        with pytest.raises(RecordError):
            read_record(DEALS[form][:at] + slip + DEALS[form][at + 1 :])


def test_hands_with_no_seats_are_read_clockwise_with_a_warning():
    record = read_record(each_seat(lambda seat: " ".join(listed(seat))))
    assert record.game == game(DEAL)
    assert "North, East, South, West" in record.warnings[0]


def test_players_may_be_named_beside_their_seats():
    text = DEALS["under headings"].replace("North", "North: Ann").replace("West", "West (Bo)")
    record = read_record(text)
    assert (record.game, record.names) == (game(DEAL), ("Ann", "", "", "Bo"))


def test_rows_may_follow_a_finished_hand():
    hand = game(HOLD).hand
    while not hand.is_over:
        hand = hand.play(min(hand.legal_cards()))
    first = HOLD + " ".join(play.card.code for play in hand.plays)
    record = read_record(f"{first}\nN 5 E 3 S 8 W 10\nHand 2: pass left\n{DEALS['lists']}")
    assert record.game == game(f'{first}{DEAL}[Pass "left"]')


@pytest.mark.parametrize(
    "tricks",
    [
        "Trick 1: 2C 5C 6C AC\ntrick #2 - 2D 9D JD 3D",
        "T1) 2C 5C 6C AC\nSecond trick: 2D 9D JD 3D",
        "1\t2C\t5C\t6C\tAC\n#2 2D 9D JD 3D",
        "N:2C E:5C S:6C W:AC\nWest 2D, North 9D, East JD, South 3D",
        "N:2C E:5C S:6C W:AC\nN:9D E:JD S:3D W:2D",
        "North leads the 2C 5C 6C AC\nW: 2D 9D JD 3D",
        "2C 5C 6C AC (West wins)\n2D 9D JD 3D -> E",
        "2C 5C 6C AC\nWest takes the trick.\n2D 9D JD 3D, won by East",
        "2 ♣, 5 ♣, 6 ♣, A ♣\n♦ 2 ♦ 9 ♦ J ♦ 3",
        "2♣5♣6♣A♣\n2D-9D-JD!-3D.",
        "two of clubs, 5 clubs, 6C, Ace of Clubs\n- 2D | 9D | JD | 3D",
        "; 2C; 5C; 6C; AC\n; a { does no harm here\n2D 9D JD 3D",
        "# the QS is safe\n2C 5C 6C AC\n// so far\n> 2D 9D JD 3D",
    ],
)
def test_tricks_are_read_with_their_labels(tricks):
    assert game(HOLD + tricks) == game(HOLD + TRICKS)


@pytest.mark.parametrize(
    "words",
    [
        *("Sent from my tablet", "```", "-----", "Thanks, Ann", "Спасибо", "Hand 2"),
        *("Should I have played the QS here?", "As you can see, East is stuck"),
    ],
)
def test_other_text_is_skipped_and_reported(words):
    record = read_record(f"{words}\n{HOLD}{TRICKS}{words}")
    assert record.game == game(HOLD + TRICKS)
    assert record.warnings == tuple(f'line {line}: skipped "{words}"' for line in (1, 6))


def test_a_note_beside_a_trick_is_reported_and_so_is_a_wrong_taker():
    record = read_record(f"{HOLD}2C 5C (too low?) 6C AC ; no points\n2D 9D JD 3D (West wins)")
    assert record.game == game(HOLD + TRICKS)
    assert record.warnings == (
        'line 3: skipped "(too low?)"',
        'line 3: skipped "; no points"',
        "line 4: by the cards, West did not take this trick",
    )


@pytest.mark.parametrize(
    "line",
    [
        *("ZZ", "2X", "QSS", "1OH", "2 5 6 A", "Queen", "2F 5F 6F AF", "2C 5C 6C A", "2C oops"),
        *("Trick 1: ZZ", "N:2X", "2C; 5C; 6X", "2C (5X)", "then 2C 5C 6C AC", "2X was the lead"),
        *("2C 5C 6C AC and so West has to lead with no good card at all", "North passes 9S AH 4X"),
    ],
)
@pytest.mark.parametrize("deal", [HOLD, f"{DEALS['lists']}"], ids=["tag", "rows"])
def test_a_mistyped_card_is_an_error_and_never_a_skipped_line(deal, line):
    with pytest.raises(RecordError) as refusal:
        read_record(deal + line)
    assert refusal.value.line == deal.count("\n") + 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('[Rules "Standard Hearts"]', ""),
        ('[Rules "omnibus, queen breaks hearts"]', '[Rules "omnibus queen-breaks-hearts"]'),
        ('[Variant "Omnibus"]', '[Rules "omnibus"]'),
        ('[Rules "omnibus"][House Rules "no passing"]', '[Rules "omnibus no-passing"]'),
        ("Rules: omnibus\nPlay to 50 points\n", '[Rules "omnibus"][Limit "50"]'),
        ('[Target "50"][Limit="50"]', '[Limit "50"]'),
        ('[Totals "1, -2, 3, 4"]', '[Totals "N:1 E:-2 S:3 W:4"]'),
        ('[Scores "W:4 N:1 E:2 S:3"]', '[Totals "N:1 E:2 S:3 W:4"]'),
        ('; [Rules "omnibus"]\n', ""),
    ],
)
def test_a_games_tags_are_honoured_in_everyday_words(typed, meant):
    assert game(typed + DEAL) == game(meant + DEAL)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ('[Pass "none"][PassN "-"]', '[Pass "hold"]'),
        ('[Pass "to the right"]', '[Pass "right"]'),
        ('[PassDirection "Across"]', '[Pass "across"]'),
        ('[Pass Direction "Across"]', '[Pass "across"]'),
        ("Passing right.", '[Pass "right"]'),
        ('[PassNorth "KS 8S 3S"][east_pass "A ♥, K ♥, 9 ♥"]', PASSES[:36]),
        ("North passes KS 8S 3S to East\nPass E: AH KH 9H", PASSES[:36]),
    ],
)
def test_so_are_a_hands(typed, meant):
    assert game(DEAL + typed) == game(DEAL + meant) != game(DEAL)


@pytest.mark.parametrize(
    ("tag", "text", "why"),
    [
        ('[Event "Club night"]', "{}{}" + HOLD, "unknown"),
        ('[Score "NS 420"]', "{}" + HOLD, "totals name each seat"),
        ('[Scores "104 1 2 3"]', "{}" + HOLD, "game is over"),
        ('[Scores "1 2 3 4"]', HOLD + TRICKS + "{}", "before the first hand"),
        ('[Rule "omnibus"]', '{}[Rules "classic"]' + HOLD, "contradicts line 1"),
        ('[Rule "no-passing"]', '[Target "50"]{}' + DEAL + PASSES, "no pass in this hand"),
        ('[PassDirection "hold"]', DEAL + "{}" + PASSES + "2C", "no pass in this hand"),
        ('[PassDirection "left"]', "{}" + HOLD, "contradicts line 2"),
        ('[PassDirection "left"]', HOLD + TRICKS + "{}", "before its hand's cards"),
        ('[PassNorth "AS QS TS"]', DEAL + '[PassEast "AH KH 9H"]{}', "North does not hold"),
        ('[ScoreTable "Seat;Score"]\nN 4\nS 8\n', HOLD + "{}" + TRICKS, "bridge"),
        ('[Auction "N"]\n1NT Pass 2C Pass\nAP\n', HOLD + "{}", "bridge"),
    ],
)
def test_a_tag_that_cannot_be_honoured_is_a_warning(tag, text, why):
    record = read_record(text.replace("{}", tag))
    assert record.game == game(text.replace("{}", ""))
    (warning,) = record.warnings
    assert re.search(f'skipped the tag "{tag[1:].split()[0]}": .*{why}', warning)


def test_a_hands_own_scores_are_not_taken_for_the_totals_before_it():
    hand = game(HOLD).hand
    while not hand.is_over:
        hand = hand.play(min(hand.legal_cards()))
    cards = " ".join(play.card.code for play in hand.plays)
    record = read_record(f'{HOLD}[Scores "{" ".join(map(str, hand.scores))}"]{cards}')
    assert record.game.totals == hand.scores
    assert "own scores" in record.warnings[0]


VOID = '[Deal "N:AKQJT98.J.-.65432 -.AKQT9876543.J2.- 7654.2.AKQT.T987 32.-.9876543.AKQJ"]'
QUEEN = '[Deal "N:AKQJT987.J2.-.432 -.AKQT9876543.J2.- 654.-.AKQT.T98765 32.-.9876543.AKQJ"]'


@pytest.mark.parametrize(
    ("text", "tag"),
    [
        (VOID + '[Pass "hold"] 2C 3H', '[Rules "classic points-on-first-trick"]'),
        (f'[Rules "omnibus"]{VOID}[Pass "hold"] 2C JD', '[Rules "classic"]'),
        (
            QUEEN + '[Pass "hold"] 2C 2D 5C AC 2S QS JD 4S 2H',
            '[Rules "classic queen-breaks-hearts"]',
        ),
        (CLEAN.replace('[Pass "left"]', "").replace("classic", "omnibus"), '[Pass "left"]'),
    ],
)
def test_a_refused_card_names_the_rule_that_would_allow_it(text, tag):
    with pytest.raises(RecordError, match=re.escape(f"; {tag} would allow it")):
        read_record(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HOLD + "2C 9H", "must follow clubs$"),
        (HOLD + "N:2C S:6C", "line 3: 6C cannot be played: it is East's turn"),
        (f'[North "A"]{DEAL}[North "B"]{DEAL}', "line 2: .*line 1 are separate, unplayed deals"),
        (DEALS["a line each"].replace("♦ A 9", "♦ A X"), 'line 1: "X" is not a suit, a rank'),
        (DEALS["lists"].replace("KS, ", ""), "line 1: North has 12 cards; KS is missing"),
        (f"My hand: {' '.join(rows('South'))}", "all four hands are needed"),
        (TRICKS + HOLD, "line 1: .*comes before any deal"),
        (HOLD + "words\n" * (outline.MOST_OTHER_LINES + 1), "over 10,000 lines"),
        (HOLD + "w" * (outline.LONGEST_OTHER_LINE + 1), "line 3: .*2,000 characters"),
    ],
    ids=range(9),
)
def test_a_refusal_names_its_cause(text, message):
    with pytest.raises(RecordError, match=message):
        read_record(text)


def test_a_flood_of_warnings_is_counted():
    record = read_record(DEAL + "words\n" * (reading.MOST_WARNINGS + 7))
    assert record.game.rules == Rules()
    assert record.warnings[reading.MOST_WARNINGS :] == ("and 7 more",)
