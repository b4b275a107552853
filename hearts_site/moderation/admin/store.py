"""Sponsor messages, prices, and the two books that nobody can change: the ledger and the log."""

from django.contrib import admin
from django.db.models import URLField

from profiles.rewards.models import LedgerEntry, Price, SponsorMessage

from ..models import LoggedAction
from .pages import EditablePages, Pages, removal


@admin.register(SponsorMessage)
class SponsorMessagePages(EditablePages):
    fields = ["title", "text", "link", "seconds", "is_active"]
    formfield_overrides = {URLField: {"assume_scheme": "https"}}
    list_display = ["title", "seconds", "is_active"]
    offers = [removal("rewards.delete_sponsormessage")]


@admin.register(Price)
class PricePages(EditablePages):
    fields = list_display = ("item", "amount")
    offers = [removal("rewards.delete_price")]


@admin.register(LedgerEntry)
class LedgerPages(Pages):
    fields = list_display = ("created_at", "player", "currency", "amount", "balance", "why")
    list_filter = ["currency"]
    list_select_related = ["player"]
    link_filters = ["player"]

    @admin.display(description="reason")
    def why(self, entry: LedgerEntry) -> str:
        return entry.description


@admin.register(LoggedAction)
class LogPages(Pages):
    fields = list_display = ("at", "moderator", "action", "subject", "player", "reason")
    list_select_related = ["moderator", "player"]
    search_fields = [
        *("action", "subject_type", "subject_id__exact", "reason"),
        *("player__name", "moderator__username"),
    ]
