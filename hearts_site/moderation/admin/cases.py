"""The cases that players' reports of each other open."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.reports.models import Case

from ..answering import close_case, sanction_case
from ..dashboard import cases_for
from ..dossier import dossier_of
from .actions import Action
from .forms import SanctionForm
from .pages import Pages
from .sanctions import AT_ONCE


@admin.register(Case)
class CasePages(Pages):
    change_form_template = "admin/case.html"
    fields = ["player", "is_open", "opened_at"]
    list_display = ["about", "is_open", "reporters", "opened_at"]
    list_filter = ["is_open"]
    ordering = ["-is_open", "opened_at"]
    search_fields = ["player__name"]
    offers = [
        Action(
            "sanction",
            "Sanction and close",
            "sanctions.add_sanction",
            sanction_case,
            AT_ONCE,
            SanctionForm,
            suits=lambda case: case.player is not None,
            concerns=lambda case: [case.player],
        ),
        Action(
            "close",
            "Close with no sanction",
            "reports.change_case",
            close_case,
            "A new report opens it again.",
            suits=lambda case: case.is_open,
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        return cases_for(request.user).order_by(*self.get_ordering(request))

    @admin.display(description="player")
    def about(self, case: Case) -> str:
        return case.player.name if case.player else "Deleted player"

    def reporters(self, case: Any) -> int:
        return int(case.reporters)

    def details(self, request: HttpRequest, row: Case) -> dict[str, Any]:
        return {
            "complaints": row.complaints.select_related("reporter", "game").order_by("-sent_at"),
            "dossier": row.player and dossier_of(row.player),
        }
