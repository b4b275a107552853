"""A challenge's terms, and the name that a guest may give as they enter one."""

from datetime import date, datetime
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games import engine, wording
from games.ai import Level
from games.forms import Label, described
from profiles.forms import NameField
from profiles.models import Player

from ..periods import DAY, end_of
from .playing import HAND_COUNTS, LONGEST_DAYS

USUAL_DAYS = 7
NOT_A_CLOSING_DATE = _("Choose a date from today to %(days)d days ahead.")


class ChallengeForm(forms.Form):
    """Any field left out takes its default."""

    hands = forms.TypedChoiceField(
        label=_("Hands"),
        choices=[(count, str(count)) for count in HAND_COUNTS],
        coerce=int,
        initial=HAND_COUNTS[0],
        widget=forms.RadioSelect,
        required=False,
    )
    preset = forms.ChoiceField(
        label=_("Preset"),
        choices=described(wording.PRESETS),
        initial=engine.Preset.CLASSIC.value,
        widget=forms.RadioSelect,
        required=False,
    )
    level = forms.ChoiceField(
        label=_("Computers"),
        choices=[(level.value, Label(words.name)) for level, words in wording.LEVELS.items()],
        initial=Level.MEDIUM.value,
        widget=forms.RadioSelect,
        required=False,
    )
    closes = forms.DateField(
        label=_("Closing date"),
        help_text=_("It closes as that day ends in UTC."),
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        required=False,
    )

    def __init__(self, sent: Any, today: date) -> None:
        super().__init__(sent)
        self._first, self._last = today, today + LONGEST_DAYS * DAY
        self.fields["closes"].initial = today + USUAL_DAYS * DAY
        self.fields["closes"].widget.attrs.update(min=str(self._first), max=str(self._last))

    def clean_closes(self) -> date | None:
        day: date | None = self.cleaned_data["closes"]
        if day and not self._first <= day <= self._last:
            raise forms.ValidationError(NOT_A_CLOSING_DATE, params={"days": LONGEST_DAYS})
        return day

    def clean(self) -> dict[str, Any]:
        return {name: sent or self.fields[name].initial for name, sent in self.cleaned_data.items()}

    @property
    def terms(self) -> tuple[engine.Rules, str, int, datetime]:
        """The rules, the level, the number of hands and when it closes."""
        chosen = self.cleaned_data
        rules = engine.Rules(engine.Preset(chosen["preset"]))
        return rules, chosen["level"], chosen["hands"], end_of(chosen["closes"])


class DoorNameField(NameField):
    def clean(self, value: Any) -> str:
        return super().clean(value) if (value or "").strip() else ""


class EntryForm(forms.Form):
    """It asks a name only of someone who has never chosen one."""

    def __init__(self, sent: Any, player: Player | None) -> None:
        super().__init__(sent)
        if player is None or not (player.name_key or player.user_id):
            field = self.fields["name"] = DoorNameField(player)
            field.required, field.label = False, _("Your name (optional)")
            field.help_text = _("So that your friends know you in the standings.")
