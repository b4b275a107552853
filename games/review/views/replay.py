"""The replay's page, the progress of its review, and checking a deal against its seed."""

import re
from typing import Any

from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from games import engine
from games.access import SHARE_FIELD, Reader, is_open, is_sealed, open_hands, reader_or_404
from games.models import Game, Hand
from games.names import import_of, names_for
from games.scoreboard import scoreboard_of
from games.table.display.wording import YOU
from hearts_site.common.pages import htmx, read_page

from ..board import Board
from ..evidence import evidence_for
from ..forms import HashForm, LevelForm
from ..models import Review
from ..position import BEST_FIELD, Position, position_or_404, steps_from, steps_in_line, steps_of
from ..sharing import may_share, shares_of
from ..study import Study
from ..summary import Summary

STEP_TARGETS = ("replay", "analysis")
"""For these, htmx needs only the parts that change from one position to the next."""


def graded_seat(reader: Reader, position: Position) -> engine.Seat:
    """A player's review is their own, but in a record that they imported every seat is theirs."""
    return position.seat if import_of(reader.seat.game) else reader.seat.compass


@read_page
def review(request: HttpRequest, code: str) -> HttpResponse:
    reader = reader_or_404(request, code)
    game = reader.seat.game
    if not (hands := open_hands(game)):
        closed = {"game": game, "reader": reader, "is_sealed": is_sealed(game)}
        return render(request, "games/review/closed.html", closed)
    position, row = position_or_404(request.GET, hands, reader)
    is_step = htmx(request).target in STEP_TARGETS
    own = [hand for hand in hands if hand.number >= reader.seat.first_hand]
    summary = Summary(game, [row] if is_step else own, graded_seat(reader, position))
    if BEST_FIELD in request.GET:
        position = _after_best(request, row, position)
    context = _replay_context(reader, hands, position, row, summary)
    board: Board = context["board"]
    if position.is_analysed and not board.is_over:
        study = _study(board, game, position.hides_others)
        if study.view.seat is not reader.seat.compass:
            study.names = context["seat_names"]  # A reason's "you" is the seat that it advises.
        context["study"] = study.prepare(request)
    if is_step:
        return render(request, "games/review/step.html", context | {"is_step": True})
    shares = shares_of(game)
    own_share = shares.pop(reader.seat.position, None)
    page = {
        "scores": scoreboard_of(game, reader.seat.compass, names_for(reader)),
        "may_share": reader.is_seated and may_share(game),
        "link": own_share and request.build_absolute_uri(f"?{SHARE_FIELD}={own_share.key}"),
        "others_share": bool(shares),
        "costliest": [
            moment._replace(position=moment.position._replace(share_key=reader.share_key))
            for moment in summary.costliest
        ],
    }
    return render(request, "games/review/page.html", context | page)


def _study(board: Board, game: Game, is_of_bottom: bool) -> Study:
    """Of the seat to play, unless its cards are face down."""
    now, bottom = board.now, board.position.seat
    seat = bottom if is_of_bottom or now.trick is None else now.trick.to_play
    view = engine.seat_view(game.as_graded(now), seat)
    return Study(view, board.names, board.query_after, board.chosen)


def _after_best(request: HttpRequest, row: Hand, position: Position) -> Position:
    """It stays where it is until master has an answer. The panel then says why."""
    position = position._replace(is_analysed=True)
    board = Board(row.replay(row.game.rules), position, names=())
    analysis = _study(board, row.game, is_of_bottom=False).prepare(request).analysis
    return board.after(analysis.options[0].cards) if analysis else position


def _replay_context(
    reader: Reader, hands: list[Hand], position: Position, row: Hand, summary: Summary
) -> dict[str, Any]:
    game, seat_names = reader.seat.game, names_for(reader)
    names = list(seat_names)
    if reader.is_seated and not import_of(game):
        names[reader.seat.position] = YOU
    moments = [
        moment._replace(position=position._replace(at=moment.grade.at, line=()))
        for moment in summary.moments
        if moment.position.number == row.number
        and (position.seat is summary.seat or not position.hides_others)
    ]
    grades = [moment.grade for moment in moments]
    board = Board(row.replay(game.rules), position, tuple(names), grades)
    return {
        "game": game,
        "reader": reader,
        "row": row,
        "position": position,
        "summary": summary,
        "graded_name": "" if names[summary.seat] is YOU else names[summary.seat],
        "board": board,
        "evidence": evidence_for(board, summary.seat),
        "seat_names": seat_names,
        "moments": moments,
        "steps": steps_in_line(position, board.now)
        if position.line
        else steps_from(position, hands),
        "hands": [(hand.number, _start_of(hand, position)) for hand in hands],
        "seats": [(names[seat], _seen_from(seat, position)) for seat in engine.SEATS],
        "bottom_name": "" if names[position.seat] is YOU else names[position.seat],
        "other_view": position._replace(hides_others=not position.hides_others),
        "other_mode": position._replace(is_analysed=not position.is_analysed),
        "level_form": LevelForm(initial={"level": game.level}),
    }


def _start_of(hand: Hand, position: Position) -> Position:
    return position._replace(number=hand.number, at=steps_of(hand)[0], line=())


def _seen_from(seat: engine.Seat, position: Position) -> Position:
    """A line from the pass begins with the bottom seat's pass, so no other seat can keep it."""
    keeps_line = position.at is not None or seat is position.seat
    return position._replace(seat=seat, line=position.line if keeps_line else ())


@read_page
def progress(request: HttpRequest, code: str) -> HttpResponse:
    reader = reader_or_404(request, code)
    game = reader.seat.game
    # Asked every second, so it loads one hand and counts the rest.
    hands = game.hands.order_by("number")
    if re.fullmatch("[0-9]{1,4}", number := request.GET.get("hand", "").strip()):
        hands = hands.filter(number=number)
    shown = [hand for hand in hands[:1] if is_open(game, hand)]
    position, _ = position_or_404(request.GET, shown, reader)
    reviews = Review.objects.filter(hand__game=game, position=graded_seat(reader, position))
    counts = reviews.aggregate(
        asked=Count("pk"), done=Count("pk", filter=~Q(status=Review.Status.QUEUED))
    )
    if counts["done"] == counts["asked"]:
        return HttpResponseClientRefresh()
    return render(request, "games/review/progress.html", {"summary": counts})


@read_page
def deal(request: HttpRequest, code: str) -> HttpResponse:
    reader, form = reader_or_404(request, code), HashForm(request.GET)
    game = reader.seat.game
    position, row = position_or_404(request.GET, open_hands(game), reader)
    if not row.seed:
        raise Http404
    deal, seed_hash = engine.deal_from_seed(row.seed), engine.seed_hash(row.seed)
    # Only the player's own copy of the hash proves anything.
    seen = form.cleaned_data["hash"] if form.is_valid() else ""
    check = {
        "seed": row.seed,
        "seed_hash": seed_hash,
        "cards_match": deal == engine.parse_deal(row.deal),
        "hash_matches": seen == seed_hash if seen else None,
    }
    dealt = list(zip(engine.SEATS, names_for(reader), deal, strict=True))
    context = {"game": game, "position": position, "form": form, "check": check, "dealt": dealt}
    return render(request, "games/review/deal.html", context)
