"""Narrowing the history."""

from django import forms
from django.db.models import Q

from games.ai import Level
from games.kinds import kinds_with
from games.models import Game
from hearts_site.common.paging import PagingForm
from profiles.statistics import splits

_KIND = Game.Kind
_AGAINST_COMPUTERS = Q(game__kind=_KIND.COMPUTERS)
_OPPONENTS = {
    "computers": _AGAINST_COMPUTERS,
    **{level.value: _AGAINST_COMPUTERS & Q(game__level=level.value) for level in Level},
    "live": Q(game__kind__in=kinds_with("is_live")),
    "daily": Q(game__kind=_KIND.DAILY),
}

# The same choices as a profile's statistics have, and practice, which those never count.
PRESETS = {value: (label, Q(game__preset=value)) for value, label in splits.PRESETS.items()}
OPPONENTS = {
    **{value: (label, _OPPONENTS[value]) for value, label in splits.OPPONENTS.items()},
    "practice": ("Practice", Q(game__kind=_KIND.PRACTICE)),
}
RESULTS = {
    "won": ("Won", Q(place=1, left=False, game__imported=None)),
    "lost": ("Lost", Q(place__gt=1, left=False, game__imported=None)),
    "left": ("Resigned or left", Q(left=True)),
}
FILTERS = {"preset": PRESETS, "opponents": OPPONENTS, "result": RESULTS}


def _select(options: dict[str, tuple[str, Q]]) -> forms.ChoiceField:
    choices = [(value, label) for value, (label, _) in options.items()]
    return forms.ChoiceField(required=False, choices=[("", "All"), *choices])


class HistoryForm(PagingForm):
    preset = _select(PRESETS)
    opponents = _select(OPPONENTS)
    result = _select(RESULTS)

    @property
    def conditions(self) -> list[Q]:
        """On a player's seats."""
        return [
            options[value][1]
            for name, options in FILTERS.items()
            if (value := self.chosen.get(name))
        ]
