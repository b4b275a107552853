"""One split's figures, arranged for a profile."""

from dataclasses import dataclass
from statistics import fmean

from django.contrib.humanize.templatetags.humanize import ordinal

from profiles.statistics.templatetags.charts import Point

from ..summary import LAST_PLACE
from .figures import OPPONENTS, PRESETS, Figures, Split
from .tallies import Tallies

PLACES = range(1, LAST_PLACE + 1)
DIRECTIONS = ("left", "right", "across", "hold")
FORM_GAMES = 10


@dataclass(frozen=True, slots=True)
class Report:
    tallies: Tallies
    split: Split

    @property
    def figures(self) -> Figures:
        return self.tallies[self.split.key]

    @property
    def places(self) -> list[Point]:
        counts = self.figures.counts
        return [(ordinal(place), counts[f"place_{place}"]) for place in PLACES]

    @property
    def by_direction(self) -> list[Point]:
        ratio = self.figures.ratio
        return [(way.title(), ratio(f"points_{way}", f"hands_{way}")) for way in DIRECTIONS]

    @property
    def form(self) -> list[Point]:
        """Points a hand after each recent game, averaged with the games just before it."""
        recent = self.figures.recent
        return [
            (_games_ago(len(recent) - end), fmean(recent[max(0, end - FORM_GAMES) : end]))
            for end in range(1, len(recent) + 1)
        ]

    @property
    def queens_expected(self) -> float:
        return self.figures.counts["hands"] / len(PLACES)

    @property
    def parts(self) -> list[tuple[str, Figures]]:
        """This split, narrowed by each preset and each kind of opponent that has games."""
        split = self.split
        splits = {name: split._replace(preset=preset) for preset, name in PRESETS.items()}
        splits |= {name: split._replace(opponents=each) for each, name in OPPONENTS.items()}
        parts = ((name, self.tallies[each.key]) for name, each in splits.items())
        return [(name, figures) for name, figures in parts if figures.counts]

    @property
    def assisted_games(self) -> int:
        return self.tallies[self.split._replace(assisted=True).key].counts["games"]


def _games_ago(count: int) -> str:
    return f"{count} game{'s' * (count > 1)} ago" if count else "Latest"
