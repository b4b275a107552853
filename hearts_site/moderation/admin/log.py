"""The moderators' log, which not even an administrator can change."""

from django.contrib import admin

from ..models import LoggedAction
from .pages import Pages


@admin.register(LoggedAction)
class LogPages(Pages):
    fields = list_display = ("at", "moderator", "action", "subject", "player", "reason")
    list_select_related = ["moderator", "player"]
    search_fields = [
        *("action", "subject_type", "subject_id__exact", "reason"),
        *("player__name", "moderator__username"),
    ]
