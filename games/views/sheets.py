"""What can be opened beside a game: its scores, its rules and its record."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import engine, wording
from games.access import reader_or_404, seat_or_404
from games.names import names_for
from games.records import record_of, record_response
from games.scoreboard import scoreboard_of


@require_safe
@never_cache
def scores(request: HttpRequest, code: str) -> HttpResponse:
    seat = seat_or_404(request, code)
    board = scoreboard_of(seat.game, seat.compass)
    return render(request, "games/scores.html", {"game": seat.game, "board": board})


@require_safe
@never_cache
def game_rules(request: HttpRequest, code: str) -> HttpResponse:
    game = seat_or_404(request, code).game
    rules = game.rules
    context = {
        "game": game,
        "rules": rules,
        "has": {rule.name.lower(): rules.has(rule) for rule in engine.HouseRule},
        "cycle": [rules.direction(number) for number in (1, 2, 3)],
        "house_rules": [words for rule, words in wording.HOUSE_RULES.items() if rules.has(rule)],
    }
    return render(request, "games/game_rules.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "games/rules.html", {"house_rules": wording.HOUSE_RULES.values()})


@require_safe
@never_cache
def record(request: HttpRequest, code: str) -> HttpResponse:
    reader = reader_or_404(request, code)
    game = reader.seat.game
    filename = f"hearts-{game.created_at:%Y-%m-%d-%H%M}.hearts"
    return record_response(record_of(game, names_for(reader)), filename)
