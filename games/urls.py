from django.urls import include, path

from .table.consumer import TableConsumer
from .views import new_game, rules, sheets, table

_one_game = [
    path("", table.game, name="game"),
    path("act/", table.action, name="game-action"),
    path("say/", table.say, name="game-say"),
    path("hint/", table.hint, name="game-hint"),
    path("new/", new_game.new_game, name="game-replace"),
    path("scores/", sheets.scores, name="game-scores"),
    path("rules/", sheets.game_rules, name="game-rules"),
]

urlpatterns = [
    path("rules/", rules.rules, name="rules"),
    path("games/new/", new_game.new_game, name="new-game"),
    path("games/<code:code>/", include(_one_game)),
]

socket_routes = [path("games/<code:code>/socket/", TableConsumer.as_asgi())]
