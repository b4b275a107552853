"""Playing stored games from tests."""

from random import Random

from games import engine
from games.ai import decide, load_computer
from games.models import Game, Hand
from games.table.actions import Command, act
from games.table.state import Table


def table_of(game):
    return Table.load(Game.objects.get(pk=game.pk))


def next_request(table, player, level="medium"):
    """What a computer of that level would send from the player's seat."""
    if table.hand.is_over:
        return Command("next-hand", table.turn)
    action = decide(load_computer(level), table.view(table.seat_of(player.pk)), Random(table.turn))
    if isinstance(action, engine.Pass):
        return Command("pass", table.turn, tuple(action.cards))
    return Command("play", table.turn, (action.card,))


def step(game, player, times=1, level="medium"):
    table = table_of(game)
    for _ in range(times):
        table = act(game.code, player.pk, next_request(table, player, level))
    return table


def play_until(game, player, is_done, level="medium"):
    table = table_of(game)
    while not is_done(table):
        table = act(game.code, player.pk, next_request(table, player, level))
    game.refresh_from_db()
    return table


def play_hand(game, player, level="medium"):
    return play_until(game, player, lambda table: table.hand.is_over, level)


def play_game(game, player, level="medium"):
    return play_until(game, player, lambda table: table.game.is_finished, level)


def set_hand(game, hand):
    """Replace the game's latest hand with an engine hand."""
    row = table_of(game).row
    replacement = Hand.of(game, row.number, hand, row.seed)
    replacement.pk = row.pk
    replacement.save()


def form_fields(request):
    return {"do": request.action, "turn": request.turn, "card": [c.code for c in request.cards]}
