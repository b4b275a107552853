"""What every model's pages share. They are read-only, but for actions that ask for a reason."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, cast

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from hearts_site.common.pages import status_of
from hearts_site.personal_data import players_locked
from profiles.models import Player, User

from ..models import LoggedAction, log, name_of, on_any
from ..rights import ActionError
from .forms import EditForm, ReasonForm

ROWS_NAMED = 20

MOST_ROWS_COUNTED = 5000
LOG_ROWS_SHOWN = 20
LONGEST_ID = 18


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
        status = status_of(form)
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


def moderator(request: HttpRequest) -> User:
    """The admin admits only staff, so the user is never anonymous."""
    return cast(User, request.user)


class BoundedPaginator(Paginator):  # type: ignore[type-arg]
    """Counting every row would slow each page as the site grows. Search reaches the rest."""

    most = MOST_ROWS_COUNTED

    @cached_property
    def count(self) -> int:
        return cast(QuerySet[Any], self.object_list).order_by().values("pk")[: self.most].count()


class Pages(admin.ModelAdmin):  # type: ignore[type-arg]
    offers: Sequence[Action] = ()
    link_filters: Sequence[str] = ()
    """Lookups that other pages link to, besides those in `list_filter`."""

    change_form_template = "admin/row.html"
    list_per_page = 50
    ordering = ["-pk"]
    paginator = BoundedPaginator
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    sortable_by: ClassVar[tuple[str, ...]] = ()
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django allows any column, so `?deal__startswith=` would spell out a hand in play."""
        names = [getattr(each, "parameter_name", each) for each in self.list_filter]
        endings = ("", "__exact", "__id__exact", "__isnull")
        allowed = {f"{name}{ending}" for name in names for ending in endings}
        is_storable = "\0" not in value and len(value) <= LONGEST_ID
        return lookup in {*allowed, *self.link_filters} and is_storable

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {each.name: (each, each.name, each.label) for each in self._allowed(request)}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        # Django would ignore the first without a word, and fail on the second.
        if (name := request.POST.get("action")) and name not in self.get_actions(request):
            raise PermissionDenied
        for pk in request.POST.getlist(ACTION_CHECKBOX_NAME):
            if not (pk.isascii() and pk.isdigit() and len(pk) <= LONGEST_ID):
                raise BadRequest
        title = str(self.opts.verbose_name_plural).capitalize()
        return super().changelist_view(request, {"title": title})

    def render_change_form(self, request: HttpRequest, context: Any, **options: Any) -> Any:  # type: ignore[override]
        if row := options["obj"]:
            context |= {"title": self.describe(row), "subtitle": None, **self.details(request, row)}
            context["offers"] = [each for each in self._allowed(request) if each.suits(row)]
            if request.user.has_perm("moderation.view_loggedaction"):
                entries = LoggedAction.objects.filter(self.log_about(row)).order_by("-pk")
                context["log"] = entries.select_related("moderator", "player")[:LOG_ROWS_SHOWN]
        return super().render_change_form(request, context, **options)

    def describe(self, row: Any) -> str:
        return name_of(row)

    def details(self, request: HttpRequest, row: Any) -> dict[str, Any]:
        """More context for a row's page."""
        return {}

    def log_about(self, row: Any) -> Q:
        return on_any(type(row)) & Q(subject_id=row.pk)

    def _allowed(self, request: HttpRequest) -> list[Action]:
        return [each for each in self.offers if request.user.has_perm(each.permission)]


class EditablePages(Pages):
    """Its form asks for a reason too."""

    form = EditForm

    has_add_permission = admin.ModelAdmin.has_add_permission
    has_change_permission = admin.ModelAdmin.has_change_permission

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> Any:
        """Django's own log would keep names after their owners are erased, so it stays empty."""

    log_change = log_addition

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        is_editing = obj is None or self.has_change_permission(request, obj)
        return [*(self.fields or ()), *(["reason"] if is_editing else [])]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        verb = "Changed" if change else "Added"
        log(moderator(request), f"{verb} “{obj}”", obj, form.cleaned_data["reason"])


def removal(permission: str) -> Action:
    """In place of Django's own deletion, which takes no reason."""

    def remove(by: User, row: Model, *, reason: str) -> None:
        log(by, f"Removed “{row}”", row, reason)
        row.delete()

    return Action("remove", "Remove", permission, remove)
