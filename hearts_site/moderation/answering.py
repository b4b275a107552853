"""Working on problem reports and player cases."""

from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.utils import timezone

from games.reports.models import Case, Report
from hearts_site.common.transactions import after_commit
from profiles.models import User

from .errors import ActionError, AuthorityError
from .log import log
from .rights import require_authority
from .sanctioning import impose


def may_handle(by: User, report: Report) -> bool:
    return by.is_superuser or report.reporter is None or report.reporter.user_id != by.pk


@transaction.atomic
def update_report(by: User, report: Report, *, reason: str, **changes: Any) -> None:
    """Change its `state`, `assignee`, `notes` or `reply`, and leave the rest to other people."""
    if not may_handle(by, report):
        raise AuthorityError(f"{report} is your own, so someone else must handle it.")
    stored = Report.objects.select_for_update().get(pk=report.pk)
    changes = {field: value for field, value in changes.items() if getattr(stored, field) != value}
    if not changes:
        return
    action = ", ".join(_in_words(field, value) for field, value in changes.items())
    if changes.get("reply"):
        changes["replied_at"] = timezone.now()
        if stored.contact and settings.SENDS_MAIL:
            after_commit(_mail_reply, stored, changes["reply"])
    Report.objects.filter(pk=report.pk).update(**changes)
    log(by, action.capitalize(), report, reason, report.reporter)


def take_report(by: User, report: Report, *, reason: str) -> None:
    update_report(by, report, reason=reason, assignee=by, state=Report.State.IN_PROGRESS)


def _in_words(field: str, value: Any) -> str:
    return f"marked {Report.State(value).label}" if field == "state" else f"changed the {field}"


def _mail_reply(report: Report, reply: str) -> None:
    # Nobody has checked the address, so the mail repeats nothing that the reporter typed.
    body = f"A moderator has replied to your report of {report.created_at:%d %B %Y}:\n\n{reply}\n"
    send_mail("A reply to your Hearts report", body, None, [report.contact])


@transaction.atomic
def close_case(by: User, case: Case, *, reason: str) -> None:
    require_authority(by, case.player)
    if Case.objects.filter(pk=case.pk, is_open=True).update(is_open=False):
        log(by, "Closed the case", case, reason, case.player)


@transaction.atomic
def sanction_case(by: User, case: Case, *, reason: str, **sanction: Any) -> None:
    if case.player is None:
        raise ActionError("That player has deleted their data.")
    impose(by, case.player, reason=reason, **sanction)
    close_case(by, case, reason=reason)
