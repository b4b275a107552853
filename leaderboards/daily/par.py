"""Par: `master` plays each deal from the player's seat, against the same computers."""

from games import engine
from games.models import Game, Hand, Seat
from games.table import compiling, computers
from games.table.dealing import hand_seed
from games.table.state import Table

from ..locking import boards_locked
from ..models import Attempt, DailyDeal
from .matchpoints import HANDS, SEAT
from .playing import LEVEL, RULES
from .recording import store_hands


def play_pars() -> None:
    """Give par to each deal that lacks it. The search comes first, so that it holds no lock."""
    if not compiling.compiled.is_set():
        return
    waiting = DailyDeal.objects.filter(has_par=False)
    for deal in waiting:
        hands = [_play(deal, number) for number in range(1, HANDS + 1)]
        with boards_locked():
            if waiting.filter(pk=deal.pk).update(has_par=True):
                par = Attempt.objects.create(deal=deal, ranked=True, is_par=True)
                store_hands(par, hands)
                Attempt.objects.filter(pk=par.pk).revise(completed=True)


def _play(deal: DailyDeal, number: int) -> engine.Hand:
    # A table that is never saved, so that the computers answer exactly as they do at a real one.
    game = Game(level=LEVEL, deal_key=deal.deal_key, computers_key=deal.computers_key)
    game.rules = RULES
    cards = engine.deal_from_seed(hand_seed(game, number))
    hand = engine.Hand.start(RULES, cards, RULES.direction(number))
    seats = engine.by_seat(lambda seat: Seat(position=seat, is_computer=True))
    table = Table(game, seats, Hand(number=number), hand)
    while (compass := table.hand.to_play) is not None:
        choose = computers.best_action if compass is SEAT else computers.quick_action
        if (action := choose(table, seats[compass])) is None:
            raise RuntimeError(f"The {LEVEL} computer did not answer at once")
        table.apply(action)
    return table.hand
