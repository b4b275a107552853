"""`/analysis/`: a hand of which only the player's own cards are known."""

from functools import partial
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games import engine
from games.engine import following
from games.table.display.wording import YOU
from games.vocabulary import seat_name
from hearts_site.common.limits import address_of
from hearts_site.common.pages import form_page, htmx, posted
from hearts_site.common.refusals import RefusalError, TooFastError
from profiles.identity import current_player

from ..board import Felt
from ..fair_play import UnfairError, holdings_seen, require_fair_play
from ..own_hand import course_of, fields_of, leaders_in, query_after, query_of, steps_back
from ..own_hand_form import OwnHandForm, cause_of
from ..practice import PracticeRefusal
from ..study import Study
from .actions import READINGS
from .replay import STEP_TARGETS


@form_page
def analysis(request: HttpRequest) -> HttpResponse:
    if "hand" not in request.GET or request.method == "POST":
        return _entry(request, OwnHandForm(posted(request)))
    course, fault = course_of(request.GET)
    refusal, status = fault and cause_of(fault), HTTPStatus.BAD_REQUEST if fault else HTTPStatus.OK
    if not course:
        return _form_page(request, OwnHandForm(), refusal, status)
    if "edit" in request.GET:
        return _entry(request, OwnHandForm.showing(course[-1]))
    context = _board_context(request, course)
    if isinstance(unfair := context["study"].refusal, UnfairError):
        return _form_page(request, OwnHandForm.showing(course[-1]), unfair, unfair.status)
    is_step = htmx(request).target in STEP_TARGETS
    template = "games/analysis/step.html" if is_step else "games/analysis/page.html"
    return render(
        request, template, {**context, "refusal": refusal, "is_step": is_step}, status=status
    )


def _entry(request: HttpRequest, form: OwnHandForm) -> HttpResponse:
    player = current_player(request)
    try:
        require_fair_play(player)
        if not form.is_bound:
            return _form_page(request, form)
        if not READINGS.allows(address_of(request)):
            raise TooFastError(PracticeRefusal.READINGS, most=READINGS.most)
        if not form.is_valid():
            return _form_page(request, form, status=HTTPStatus.BAD_REQUEST)
        require_fair_play(player, holdings_seen(form.view))
    except RefusalError as refusal:
        unread = OwnHandForm(initial=_as_sent(request)) if form.is_bound else form
        return _form_page(request, unread, refusal, refusal.status if form.is_bound else 200)
    for warning in form.warnings:
        messages.warning(request, warning)
    return redirect(reverse("analysis") + query_of(form.view))


def _as_sent(request: HttpRequest) -> dict[str, Any]:
    lists = {name: request.POST.getlist(name) for name in ("card", "house_rules")}
    return request.POST.dict() | lists


def _form_page(
    request: HttpRequest, form: OwnHandForm, refusal: object = None, status: int = HTTPStatus.OK
) -> HttpResponse:
    context = {"form": form, "refusal": refusal, "deck_cards": engine.DECK}
    return render(request, "games/analysis/entry.html", context, status=status)


def _board_context(request: HttpRequest, course: list[engine.SeatView]) -> dict[str, Any]:
    view = course[-1]
    names = engine.by_seat(lambda seat: YOU if seat is view.seat else seat_name(seat))
    after = partial(query_after, fields := fields_of(view))
    study = Study(view, names, after).prepare(request)
    queries = {card: after(frozenset({card})) for card in following.playable(view)}
    marks = dict.fromkeys(() if view.plays else view.received, "received")
    return {
        "board": Felt(view, names, {view.seat: view.cards}, marks, queries),
        "study": study,
        "view": view,
        "query": query_of(view),
        "fields": fields,
        "steps": steps_back(course),
        "leaders": leaders_in(view),
        "awaited": None if view.legal or not view.to_act else view.to_act[0],
        "queries": queries,
        "receivable": view.outstanding - view.passed,
    }
