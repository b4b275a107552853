"""A player's profile."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from hearts_site.common.pages import read_page
from hearts_site.common.paging import QueryForm

from ..identity import current_player
from ..models import Player
from ..names import find_member
from .figures import OPPONENTS, PRESETS, Figures, Split
from .report import FORM_GAMES, Report
from .tallies import Tallies, tallies_of


class SplitForm(QueryForm):
    preset = forms.ChoiceField(required=False, choices={"": "All", **PRESETS}.items())
    opponents = forms.ChoiceField(required=False, choices={"": "All", **OPPONENTS}.items())
    assisted = forms.ChoiceField(
        label="Hints or undo", required=False, choices=[("", "Without"), ("yes", "With")]
    )

    def clean_assisted(self) -> bool:
        return bool(self.cleaned_data["assisted"])


@read_page
def own_profile(request: HttpRequest) -> HttpResponse:
    return _page(request, current_player(request))


@read_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    owner = find_member(name)
    if owner is None or not (owner.shares_statistics or owner == current_player(request)):
        raise Http404
    return _page(request, owner)


def _page(request: HttpRequest, owner: Player | None) -> HttpResponse:
    form = SplitForm(request.GET)
    tallies = tallies_of(owner) if owner else Tallies(Figures)
    context = {
        "owner": owner,
        "is_own": owner == current_player(request),
        "has_games": bool(tallies),
        "form": form,
        "report": Report(tallies, Split(**form.chosen)),
        "form_games": FORM_GAMES,
    }
    return render(request, "profiles/statistics/profile.html", context)
