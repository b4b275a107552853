"""Choosing a game's rules."""

from collections.abc import Mapping
from typing import Any, Self

from django import forms
from django.utils.translation import gettext_lazy as _

from profiles.models import Player

from . import engine, wording
from .ai import Level

LIMITS = (50, 100, 150)
"""Those that the site offers. The engine, and so a record, takes others."""


def described(wordings: Mapping[Any, wording.Wording]) -> list[tuple[str, Any]]:
    """Choices whose labels have a name and a line of explanation."""
    return [(key.value, Label(*words)) for key, words in wordings.items()]


class Label(str):
    line: str

    def __new__(cls, name: str, line: str = "") -> Self:
        label = super().__new__(cls, name)
        label.line = line
        return label


def limit_field(initial: int, help_text: str = "") -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label="Play to",
        choices=[(limit, str(limit)) for limit in LIMITS],
        coerce=int,
        initial=initial,
        widget=forms.RadioSelect,
        required=False,
        help_text=help_text,
    )


class RulesForm(forms.Form):
    """Any field left out takes its default, so an empty form is Classic to 100."""

    preset = forms.ChoiceField(
        label="Preset",
        choices=described(wording.PRESETS),
        initial=engine.Preset.CLASSIC.value,
        widget=forms.RadioSelect,
        required=False,
    )
    limit = limit_field(engine.DEFAULT_LIMIT)
    house_rules = forms.MultipleChoiceField(
        choices=described(wording.HOUSE_RULES), widget=forms.CheckboxSelectMultiple, required=False
    )

    rules: engine.Rules
    """Set once the form is valid."""

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        for name, field in self.fields.items():
            if chosen.get(name) == "" and field.initial is not None:
                chosen[name] = field.initial
        if not self.errors:
            words = " ".join([chosen["preset"], *chosen["house_rules"]])
            try:
                self.rules = engine.Rules.parse(words, chosen["limit"])
            except engine.RulesError as error:
                self.add_error("house_rules", _in_players_words(str(error)))
        return chosen


def _in_players_words(conflict: str) -> str:
    for rule, words in wording.HOUSE_RULES.items():
        conflict = conflict.replace(rule, f"“{words.name}”")
    return conflict.replace("omnibus", "Omnibus") + "."


class NewGameForm(RulesForm):
    level = forms.ChoiceField(
        label="Computers",
        choices=described(wording.LEVELS),
        initial=Level.MEDIUM.value,
        widget=forms.RadioSelect,
        required=False,
    )
    coach = forms.BooleanField(
        label=_("Coach"),
        help_text=_("Explains the rules, and speaks up before a blunder. The game is assisted."),
        required=False,
    )
    rated = forms.BooleanField(
        label="Rated",
        help_text="Counts for your rating. No hint, no undo, and leaving costs more than losing.",
        required=False,
    )

    def __init__(self, *args: Any, player: Player | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.may_be_rated = player is not None and player.user_id is not None

    @classmethod
    def as_last_time(cls, player: Player | None) -> "NewGameForm":
        """But never rated: that is a choice for each game."""
        last_time = player.game_options if player else {}
        return cls(initial={**last_time, "rated": False}, player=player)

    def clean(self) -> dict[str, Any]:
        chosen = super().clean()
        if chosen.get("rated") and not self.may_be_rated:
            self.add_error(None, "Only members can play rated games. Sign up, or play unrated.")
        elif chosen.get("rated") and chosen.get("house_rules"):
            self.add_error("rated", "A rated game cannot have house rules.")
        elif chosen.get("rated") and chosen.get("coach"):
            self.add_error("rated", _("A rated game cannot have the coach."))
        return chosen

    @property
    def summary(self) -> str:
        """The options as they stand: ``Classic to 100 against Medium``."""
        preset, limit, level = (
            self[name].value() or self.fields[name].initial for name in ("preset", "limit", "level")
        )
        house_rules = ", with house rules" if self["house_rules"].value() else ""
        coach = ", with the coach" if self["coach"].value() else ""
        return f"{preset.title()} to {limit} against {level.title()}{house_rules}{coach}"
