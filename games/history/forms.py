"""Narrowing the history."""

from django import forms
from django.db.models import Q

from games.ai import Level
from games.kinds import TRAITS
from hearts_site.common.paging import PagingForm
from profiles.statistics import splits
from profiles.summary import Mode


def _played_in(mode: Mode) -> Q:
    return Q(game__kind__in=[kind for kind, traits in TRAITS.items() if traits.mode is mode])


_OPPONENTS = {
    **{mode.value: _played_in(mode) for mode in Mode},
    **{level.value: _played_in(Mode.COMPUTERS) & Q(game__level=level.value) for level in Level},
}

# The same choices as a profile's statistics have, and practice, which those never count.
PRESETS = {value: (label, Q(game__preset=value)) for value, label in splits.PRESETS.items()}
OPPONENTS = {
    value: (label, _OPPONENTS[value])
    for value, label in {**splits.OPPONENTS, "practice": "Practice"}.items()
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
