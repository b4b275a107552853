from typing import Any

from django import forms

from ..models import Player
from ..names import LONGEST_NAME, clean_name
from ..sanctions.barred_words import has_barred_word


class NameField(forms.CharField):
    """A name that `player` may take."""

    player: Player | None = None

    def __init__(self) -> None:
        super().__init__(
            label="Name",
            help_text=f"Other players see it. In any language, up to {LONGEST_NAME} characters.",
            # With room for stray spaces and loose accents, which are tidied before the real check.
            max_length=4 * LONGEST_NAME,
            error_messages={"max_length": f"A name has at most {LONGEST_NAME} characters."},
            widget=forms.TextInput({"autocomplete": "username", "spellcheck": "false"}),
        )

    def clean(self, value: Any) -> str:
        name = clean_name(super().clean(value), self.player)
        if has_barred_word(name, self.player):
            raise forms.ValidationError("That name is not allowed here. Please choose another.")
        return name


class RenameForm(forms.Form):
    def __init__(self, sent: Any, player: Player | None) -> None:
        super().__init__(sent, initial={"name": player.name if player and player.name_key else ""})
        self.fields["name"] = field = NameField()
        field.player = player
