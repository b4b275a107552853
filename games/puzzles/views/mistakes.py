"""A player's own mistakes, as puzzles."""

from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from games import engine
from games.access import Reader, seat_or_404
from games.models import Seat
from games.names import names_for
from games.review.position import Position
from games.table import state
from hearts_site.common.pages import form_page, read_page
from hearts_site.common.refusals import RefusalError
from profiles.identity import current_player, ensure_player

from ..choices import read_choice
from ..display import Outcome, PuzzleScene
from ..mistakes import Mistake, due_among, mistakes_of, retry_mistake


@read_page
def next_mistake(request: HttpRequest, code: str | None = None) -> HttpResponse:
    """Of one game, or of any."""
    game = seat_or_404(request, code).game if code else None
    mistakes = mistakes_of(current_player(request), game)
    if due := due_among(mistakes, timezone.now()):
        return redirect(due[0].url)
    waiting = [each.retry.due_at for each in mistakes if each.retry and each.retry.due_at]
    context = {
        "game": game,
        "solved": len(mistakes) - len(waiting),
        "waiting": len(waiting),
        "next_due": min(waiting, default=None),
    }
    return render(request, "games/puzzles/no_mistakes.html", context)


@form_page
def mistake(request: HttpRequest, code: str, number: int, step: int) -> HttpResponse:
    seat = seat_or_404(request, code)
    mistakes = mistakes_of(seat.player, seat.game)
    found = {(each.hand.number, each.step): each for each in mistakes}.get((number, step))
    if found is None:
        raise Http404
    if request.method != "POST":
        return _page(request, seat, found, mistakes)
    try:
        chosen = read_choice(request.POST.getlist("card"), found.view, found.passes)
        retry_mistake(ensure_player(request), found, chosen, timezone.now())
    except RefusalError as refusal:
        return _page(request, seat, found, mistakes, refusal)
    return redirect(found.url)


def _page(
    request: HttpRequest,
    seat: Seat,
    found: Mistake,
    mistakes: list[Mistake],
    refusal: RefusalError | None = None,
) -> HttpResponse:
    now, retry, outcome = timezone.now(), found.retry, None
    if retry and not found.is_due(now):
        chosen = engine.cards(retry.chosen)
        outcome = Outcome(retry.solved, chosen, found.grade.better, found.reason)
    scene = PuzzleScene(found.view, seat.player, found.passes, outcome, _seats_at(seat))
    left = len(due_among(mistakes, now))
    context = {
        "scene": scene,
        "table": scene.table,
        "mistake": found,
        "url": found.url,
        "game": seat.game,
        "position": Position(found.hand.number, found.grade.at, seat.compass),
        "left": left,
        "next_url": reverse("game-mistakes", args=[seat.game.code])
        if left
        else reverse("mistakes"),
        "refusal": refusal,
    }
    status = refusal.status if refusal else HTTPStatus.OK
    return render(request, "games/puzzles/mistake.html", context, status=status)


def _seats_at(own: Seat) -> list[state.Seat]:
    names = names_for(Reader(own))
    return [
        state.Seat(
            seat.compass,
            names[seat.position],
            avatar=seat.player.avatar if seat.player else "",
            is_computer=seat.is_computer,
        )
        for seat in own.game.seats.select_related("player").order_by("position")
    ]
