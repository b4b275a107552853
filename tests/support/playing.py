"""Playing stored games from tests."""

from random import Random

from games import engine
from games.ai import decide, load_computer
from games.models import Game, Hand
from games.models.hand import progress_of, start_of
from games.table import store
from games.table.actions import act, change
from games.table.commands import Request, Tick
from games.table.display.scene import Scene
from games.table.settling import settle


def table_of(game):
    return store.load(game.code)


def latest_hand(game):
    return game.hands.latest("number")


def html_of(table, position=engine.Seat.SOUTH, plays=None):
    return Scene(table, table.seats[position], plays).html()


def next_request(table, player, level="medium"):
    """What a computer of that level would send from the player's seat."""
    if table.hand.is_over:
        return Request("next-hand", table.turn)
    action = decide(load_computer(level), table.view(table.seat_of(player.pk)), Random(table.turn))
    if isinstance(action, engine.Pass):
        return Request("pass", table.turn, tuple(action.cards))
    return Request("play", table.turn, (action.card,))


def change_by(game, player, level="medium"):
    return act(game.code, player.pk, next_request(table_of(game), player, level))


def step(game, player, times=1, level="medium"):
    for _ in range(times):
        change_by(game, player, level)
    return table_of(game)


def play_until(game, player, is_done, level="medium"):
    table = table_of(game)
    while not is_done(table):
        table = act(game.code, player.pk, next_request(table, player, level)).table
    game.refresh_from_db()
    return table_of(game)


def play_hand(game, player, level="medium"):
    return play_until(game, player, lambda table: table.hand.is_over, level)


def play_game(game, player, level="medium"):
    return play_until(game, player, lambda table: table.is_finished, level)


def set_hand(game, hand):
    """Replace the game's latest hand with an engine hand."""
    columns = {"scores": None, "shooter": None, **start_of(hand), **progress_of(hand)}
    Hand.objects.filter(pk=latest_hand(game).pk).update(**columns)


def end_unsettled(game):
    """Finish it on the totals that it has, as if this had been its last hand."""
    Game.objects.filter(pk=game.pk).update(hand_count=1)
    change(game.code, Tick(), run=lambda steps: None)
    Game.objects.filter(pk=game.pk).update(hand_count=game.hand_count)


def end_now(game):
    end_unsettled(game)
    settle(Game.objects.filter(pk=game.pk))


def form_fields(request):
    return {"do": request.action, "turn": request.turn, "card": [c.code for c in request.cards]}
