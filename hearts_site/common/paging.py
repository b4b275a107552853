"""Paging a player's rows by id, newest first, so that every page costs the same."""

from typing import Any, Generic, NamedTuple, TypeVar

from django import forms
from django.db.models import Model, QuerySet

Row = TypeVar("Row", bound=Model)

PAGE_SIZE = 20
HIGHEST_ID = 2**63 - 1


class Page(NamedTuple, Generic[Row]):
    rows: list[Row]
    newer: int | None
    """The `after` that gives the page of newer rows, if there is one."""
    older: int | None
    """The `before` that gives the page of older rows."""


class QueryForm(forms.Form):
    """A page's query string. A value that makes no sense is ignored."""

    @property
    def chosen(self) -> dict[str, Any]:
        self.is_valid()
        return self.cleaned_data


class PagingForm(QueryForm):
    before = forms.IntegerField(required=False, min_value=1, max_value=HIGHEST_ID)
    after = forms.IntegerField(required=False, min_value=1, max_value=HIGHEST_ID)

    def page_of(self, rows: QuerySet[Row]) -> Page[Row]:
        if after := self.chosen.get("after"):
            found = list(rows.filter(pk__gt=after).order_by("pk")[: PAGE_SIZE + 1])
            if len(found) > PAGE_SIZE:
                return Page(found[-2::-1], newer=found[-2].pk, older=found[0].pk)
        before = self.chosen.get("before")
        rows = rows.filter(pk__lt=before) if before else rows
        found = list(rows.order_by("-pk")[: PAGE_SIZE + 1])
        older = found[-2].pk if len(found) > PAGE_SIZE else None
        newer = found[0].pk if before and found else before
        return Page(found[:PAGE_SIZE], newer, older)
