"""What can be done from a replay: ask for a review, share the game, or try again."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.access import Reader, open_hands, reader_or_404, seat_or_404
from hearts_site.common.refusals import RefusalError
from profiles.identity import ensure_player

from ..forms import LevelForm
from ..position import hand_at, position_or_404
from ..practice import PracticeRefusal, start_practice
from ..queue import request_review
from ..sharing import set_shared
from .replay import graded_seat


@contextmanager
def telling_refusals(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        messages.error(request, str(refusal))


@require_POST
def ask(request: HttpRequest, code: str) -> HttpResponse:
    seat = seat_or_404(request, code)
    position, _ = position_or_404(request.POST, open_hands(seat.game), Reader(seat))
    graded = graded_seat(Reader(seat), position)
    with telling_refusals(request):
        request_review(ensure_player(request), seat.game, graded)
    return redirect(reverse("game-review", args=[code]) + position.query)


@require_POST
def share(request: HttpRequest, code: str) -> HttpResponse:
    seat, page = seat_or_404(request, code), reverse("game-review", args=[code])
    with telling_refusals(request):
        set_shared(seat, on=request.POST.get("share") == "on")
        return redirect(f"{page}#share")
    return redirect(page)


@require_POST
def try_again(request: HttpRequest, code: str) -> HttpResponse:
    reader, form = reader_or_404(request, code), LevelForm(request.POST)
    game = reader.seat.game
    position, row = position_or_404(request.POST, open_hands(game), reader)
    with telling_refusals(request):
        if not form.is_valid():
            raise RefusalError(PracticeRefusal.NO_LEVEL)
        hand, level = hand_at(row.replay(game.rules), position), form.cleaned_data["level"]
        player = ensure_player(request)
        return redirect(start_practice(player, [hand], position.seat, level, first=row.number))
    return redirect(reverse("game-review", args=[code]) + position.query)
