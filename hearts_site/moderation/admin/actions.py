"""An action that first asks for its reason, on one row or on a selection."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from hearts_site.personal_data.locking import players_locked
from profiles.models import Player

from ..errors import ActionError
from ..log import name_of
from .forms import ReasonForm

ROWS_NAMED = 20


@dataclass(frozen=True)
class Action:
    name: str
    label: str
    permission: str
    perform: Callable[..., Any]
    """Takes the moderator, a row and the form's fields. It may raise an `ActionError`."""
    explanation: str = ""
    form: type[ReasonForm] = ReasonForm
    suits: Callable[[Any], bool] = lambda row: True
    """Whether a row's own page offers it."""
    most_rows: int = 500
    concerns: Callable[[Any], Iterable[Player | None]] = lambda row: ()
    """The players whom it changes. All are locked first, since locks last from row to row."""
    takes_all_rows: bool = False
    """Then `perform` is called once, and opens its own transactions."""

    do_not_call_in_templates = True

    def __call__(self, pages: Any, request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse:
        form = self.form(request.POST if "confirmed" in request.POST else None)
        status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
        count = rows.count()
        if not 0 < count <= self.most_rows:
            messages.error(request, f"Choose from 1 to {self.most_rows:,} rows for that.")
            return redirect(request.get_full_path())
        if form.is_valid():
            try:
                return self.carry_out(request, rows, form.cleaned_data)
            except ActionError as refusal:
                form.add_error(None, f"{refusal} Nothing changed.")
                status = refusal.status
        context = {
            **admin.site.each_context(request),
            "title": self.label,
            "opts": pages.opts,
            "action": self,
            "form": form,
            "named": [pages.describe(row) for row in rows[:ROWS_NAMED]],
            "unnamed": max(0, count - ROWS_NAMED),
            "selected": request.POST.getlist(ACTION_CHECKBOX_NAME),
        }
        return TemplateResponse(request, "admin/confirm_action.html", context, status=status)

    def carry_out(self, request: HttpRequest, rows: QuerySet[Any], fields: Any) -> HttpResponse:
        """On every row, or on none."""
        chosen = list(rows)
        done = ", ".join(map(name_of, chosen[:ROWS_NAMED]))
        if unnamed := len(chosen[ROWS_NAMED:]):
            done += f" and {unnamed} more"
        players = {player for row in chosen for player in self.concerns(row) if player}
        if self.takes_all_rows:
            self.perform(request.user, chosen, **fields)
        else:
            with players_locked(*players) if players else transaction.atomic():
                for row in chosen:
                    self.perform(request.user, row, **fields)
        messages.success(request, f"{self.label}: done for {done}.")
        if "from_row" in request.POST and chosen[0].pk is not None:
            opts = rows.model._meta
            return redirect(f"admin:{opts.app_label}_{opts.model_name}_change", chosen[0].pk)
        return redirect(request.get_full_path())


class Download(Action):
    """Its `perform` takes the whole selection, and gives the response."""

    def carry_out(self, request: HttpRequest, rows: QuerySet[Any], fields: Any) -> HttpResponse:
        response: HttpResponse = self.perform(request.user, rows, **fields)
        return response
