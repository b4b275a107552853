"""Problem reports as CSV."""

import csv
import re

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from games.reports.models import Report
from profiles.models import User

from .models import log

COLUMNS = {
    "id": "pk",
    "sent": "created_at",
    "reporter": "reporter__name",
    "game": "game__code",
    "assignee": "assignee__username",
    **{name: name for name in ("kind", "state", "message", "contact", "notes", "reply")},
    **{name: name for name in ("site_version", "browser")},
}
# Also after whatever a spreadsheet set to another separator would take for the end of a cell.
_FORMULA = re.compile(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def as_text(value: object) -> str:
    """An apostrophe makes a spreadsheet show what follows, where it would have run it."""
    return "" if value is None else _FORMULA.sub(r"\1'", str(value))


def export_reports(by: User, reports: QuerySet[Report], *, reason: str) -> HttpResponse:
    disposition = content_disposition_header(True, "hearts-reports.csv")
    response = HttpResponse(
        "\ufeff",  # Without the mark, Excel does not read it as UTF-8.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
    rows = reports.values_list(*COLUMNS.values())
    writer = csv.writer(response, quoting=csv.QUOTE_ALL)
    writer.writerow(COLUMNS)
    writer.writerows(map(as_text, row) for row in rows)
    log(by, f"Exported {len(rows)} as CSV", Report(), reason)  # Of no one report.
    return response
