"""Where a page without scripts had got to, so that the next can tell the cards played since."""

from contextlib import suppress

from django.core.signing import BadSignature, TimestampSigner

from .state import Table

LIFETIME_SECONDS = 10
"""A waiting page reloads every second. An older mark would show tricks that the rules hide."""


def bookmark(table: Table) -> str:
    return _signer(table).sign(str(table.played))


def resume_from(mark: str, table: Table) -> None:
    """A mark that is forged, old or from another hand changes nothing."""
    with suppress(BadSignature):
        seen = int(_signer(table).unsign(mark, max_age=LIFETIME_SECONDS))
        table.shown = min(seen, table.played)


def _signer(table: Table) -> TimestampSigner:
    return TimestampSigner(salt=f"bookmark:{table.row.pk}")
