"""The table's page, and its actions as ordinary form posts."""

from collections.abc import Callable
from http import HTTPStatus

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import engine
from games.access import seat_or_404
from games.models import Seat
from games.names import import_of
from games.rooms.views.room import room_page
from games.sockets import MAX_MESSAGE_BYTES, refusal_frame
from games.table.actions import Command, act
from games.table.bookmark import bookmark, resume_from
from games.table.drawing import draw
from games.table.hints import give_hint
from games.table.phrases import PHRASES, talk
from games.table.presence import note_present
from games.table.rendering import present_table, render_table
from games.table.scene import Scene
from games.table.state import Table
from games.table.vitals import announce_vitals, vitals_for
from hearts_site.common.refusals import RefusalError


class TooLargeError(RefusalError):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


@require_safe
@never_cache
def game(request: HttpRequest, code: str) -> HttpResponse:
    try:
        seat = _seat_at_table(request, code)
    except Http404:
        return room_page(request, code)
    if import_of(seat.game):  # A record may stop anywhere, so it has no result to show.
        return redirect("game-review", code)
    if "HX-Request" in request.headers:
        return HttpResponse(present_table(seat))
    return _page(request, seat)


@require_POST
def action(request: HttpRequest, code: str) -> HttpResponse:
    seat = _seat_at_table(request, code)
    fields = {**request.POST.dict(), "card": request.POST.getlist("card")}
    return _answer(request, seat, lambda: act(code, seat.player_id or 0, Command.parse(fields)))


@require_POST
def hint(request: HttpRequest, code: str) -> HttpResponse:
    seat = _seat_at_table(request, code)
    return _answer(request, seat, lambda: give_hint(seat, request.POST.get("turn", "")))


@require_POST
def say(request: HttpRequest, code: str) -> HttpResponse:
    seat = _seat_at_table(request, code)
    try:
        _check_size(request)
        talk(seat, request.POST)
    except RefusalError as refusal:
        return _refused(request, seat, refusal)
    announce_vitals(code)
    if "HX-Request" in request.headers:
        return HttpResponse(vitals_for(code, seat.player_id or 0))
    return redirect(seat.game)


def _seat_at_table(request: HttpRequest, code: str) -> Seat:
    """A page without scripts has no socket, so every request counts as being there."""
    seat = seat_or_404(request, code)
    if not seat.game.has_started:
        raise Http404
    if seat.game.is_live:
        note_present(seat)
    return seat


def _refused(request: HttpRequest, seat: Seat, refusal: RefusalError) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(refusal_frame(refusal), status=refusal.status)
    seat.game.refresh_from_db()
    return _page(request, seat, refusal)


def _answer(request: HttpRequest, seat: Seat, change: Callable[[], Table]) -> HttpResponse:
    try:
        _check_size(request)
        table = change()
    except RefusalError as refusal:
        return _refused(request, seat, refusal)
    seat = table.seats[seat.position]
    if "HX-Request" in request.headers:
        return HttpResponse(render_table(table, seat))
    # With no script to animate the moves, the next page tells them.
    if words := " ".join(move.words for move in Scene(table, seat).moves):
        messages.info(request, words, extra_tags="moves")
    return redirect(table.game)


def _check_size(request: HttpRequest) -> None:
    if int(request.headers.get("Content-Length") or 0) > MAX_MESSAGE_BYTES:
        raise TooLargeError(f"An action has at most {MAX_MESSAGE_BYTES} bytes")


def _page(request: HttpRequest, seat: Seat, refusal: RefusalError | None = None) -> HttpResponse:
    table = Table.load(seat.game)
    seat = table.seats[seat.position]
    sent = request.POST.getlist("card")
    chosen = frozenset(card for card in engine.DECK if card.code in sent)
    resume_from(request.GET.get("seen", ""), table)
    scene = Scene(table, seat, request=request, chosen=chosen)
    context: dict[str, object] = {
        "scene": scene,
        "table": draw(scene),
        "refusal": refusal,
        "bookmark": bookmark(table),
        "game": table.game,
        "url": table.game.get_absolute_url(),
    }
    if table.game.is_live:
        context |= {"vitals": vitals_for(table.game.code, seat.player_id or 0), "phrases": PHRASES}
    status = refusal.status if refusal else HTTPStatus.OK
    return render(request, "games/table/page.html", context, status=status)
