"""What becomes of reports when a player is merged, erased or exported."""

from typing import Any

from django.db.models import Q

from games.models import Seat
from profiles.models import Player
from profiles.sanctions.lifecycle import REDACTED, redact_address, redact_names

from .models import Case, Complaint, Report

REPORT_TEXTS = ("message", "notes", "reply")


def merge(guest: Player, member: Player) -> None:
    """Where both have an entry in one case, or a reporter named both, the account's stands."""
    guest.reports.update(reporter=member)
    guest.complaints.filter(case__complaints__reporter=member).delete()
    guest.complaints.update(reporter=member)
    if guests_case := Case.objects.filter(player=guest).first():
        _fold(guests_case, member)
    member.complaints.filter(case__player=member).delete()


def _fold(guests_case: Case, member: Player) -> None:
    case = Case.objects.filter(player=member).first()
    if case is None:
        Case.objects.filter(pk=guests_case.pk).update(player=member)
        return
    reporters = case.complaints.exclude(reporter=None).values("reporter")
    guests_case.complaints.exclude(reporter__in=reporters).update(case=case)
    if guests_case.is_open and not case.is_open:
        Case.objects.filter(pk=case.pk).update(is_open=True, opened_at=guests_case.opened_at)
    guests_case.delete()


def erase(player: Player) -> None:
    """The rows stay, so that the moderators' log still makes sense."""
    player.reports.update(message=REDACTED, contact="", browser="", notes="", reply="")
    player.complaints.update(message="")
    Complaint.objects.filter(case__player=player).update(message="", reported_name="")
    Case.objects.filter(player=player).update(is_open=False)
    nearby = who_has_met(player, "reporter")
    reports, complaints = Report.objects.all(), Complaint.objects.all()
    redact_address(player, reports, *REPORT_TEXTS)
    redact_address(player, complaints, "message")
    redact_names(player, reports.filter(nearby), *REPORT_TEXTS, dated_by="created_at")
    redact_names(player, complaints.filter(nearby), "message", dated_by="sent_at")


def who_has_met(player: Player, field: str) -> Q:
    """Rows whose `field` is someone who has sat with the player, or has reported them."""
    tablemates = Seat.objects.filter(game__seats__player=player).values("player")
    reporters = Complaint.objects.filter(case__player=player).values("reporter")
    return Q(**{f"{field}__in": tablemates}) | Q(**{f"{field}__in": reporters})


def export(player: Player) -> dict[str, Any]:
    """What the player sent. Complaints about them would give away who made them."""
    return {
        "problem_reports": [
            {
                "sent": report.created_at,
                "kind": report.get_kind_display(),
                "message": report.message,
                "contact": report.contact,
                "browser": report.browser,
                "state": report.get_state_display(),
                "reply": report.reply,
            }
            for report in player.reports.order_by("pk")
        ],
        "player_reports": [
            {
                "sent": complaint.sent_at,
                "about": complaint.reported_name,
                "kind": complaint.get_kind_display(),
                "message": complaint.message,
            }
            for complaint in player.complaints.order_by("pk")
        ],
    }
