"""Sanctions, and the words barred from names."""

from django.contrib import admin

from profiles.sanctions.models import BarredWord, Sanction

from ..sanctioning import lift
from .actions import Action
from .forms import BarredWordForm
from .pages import EditablePages, Pages, removal

AT_ONCE = "It takes effect at once. The player is told what and why, and can appeal."


@admin.register(Sanction)
class SanctionPages(Pages):
    fields = ["player", "state", "reason", "former_name", "created_at", "ends_at", "read_at"]
    list_display = ["title", "player", "state", "reason", "created_at", "ends_at"]
    list_filter = ["kind"]
    list_select_related = ["player"]
    search_fields = ["player__name", "former_name", "reason"]
    offers = [
        Action(
            "lift",
            "Lift",
            "sanctions.change_sanction",
            lift,
            suits=lambda sanction: sanction.is_in_force,
            concerns=lambda sanction: [sanction.player],
        ),
    ]


@admin.register(BarredWord)
class BarredWordPages(EditablePages):
    form = BarredWordForm
    fields = list_display = ("word", "anywhere")
    ordering = ["word"]
    search_fields = ["word"]
    offers = [removal("sanctions.delete_barredword")]
