"""A player's name and settings, and allauth's forms in the site's words."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.core import context
from django import forms
from django.core.validators import MaxLengthValidator

from .accounts.mail import EmailTakenError, is_email_taken
from .identity import current_player
from .models import Player, User
from .names import LONGEST_NAME, clean_name
from .preferences import SortOrder, Speed, Theme
from .sanctions.barred_words import has_barred_word

LONGEST_PASSWORD = 200
LONGEST_ADDRESS = 254
HOW_TO_CHOOSE = "At least 8 characters. Not a common password, and not all digits."


class NameField(forms.CharField):
    """A name that `player` may take."""

    def __init__(self, player: Player | None) -> None:
        self.player = player
        super().__init__(
            label="Name",
            initial=player.name if player and player.name_key else "",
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
        super().__init__(sent)
        self.fields["name"] = NameField(player)


def _switch(label: str, help_text: str = "") -> forms.BooleanField:
    return forms.BooleanField(label=label, help_text=help_text, required=False)


class PreferencesForm(forms.Form):
    speed = forms.ChoiceField(choices=Speed.choices, widget=forms.RadioSelect)
    sort_order = forms.ChoiceField(choices=SortOrder.choices, widget=forms.RadioSelect)
    theme = forms.ChoiceField(choices=Theme.choices, widget=forms.RadioSelect)
    sound = _switch("Sound")
    four_colours = _switch("Four-colour deck", "Clubs are green and diamonds blue.")
    tap_twice = _switch("Tap twice to play", "The first tap lifts a card; the second plays it.")
    play_forced_cards = _switch("Play forced cards for me", "When only one card is allowed.")
    finish_early = _switch(
        "Finish the hand at once", "When nothing is left to decide. The score is the same."
    )
    shortcuts = _switch("Keyboard shortcuts", "Arrows, Tab and Enter always work.")


class Reworded(forms.Form):
    """Gives each field named in `words` its label, its help and a limit."""

    words: dict[str, tuple[str, str]]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, (label, help_text) in self.words.items():
            field = self.fields[name]
            field.label, field.help_text = label, help_text
            field.widget.attrs.pop("placeholder", None)
            most = LONGEST_PASSWORD if "password" in name else LONGEST_ADDRESS
            field.validators.append(MaxLengthValidator(most, f"Use at most {most} characters."))


class SignupForm(Reworded, allauth.SignupForm):  # type: ignore[misc]
    words = {
        "email": ("Email (optional)", "Only for logging in and resetting your password."),
        "password1": ("Password", HOW_TO_CHOOSE),
        "password2": ("Password again", ""),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField(current_player(context.request))

    def clean_username(self) -> str:
        """The field has made every check. allauth's would refuse spaces and most scripts."""
        return str(self.cleaned_data["username"])


class LoginForm(Reworded, allauth.LoginForm):  # type: ignore[misc]
    words = {"login": ("Name or email", ""), "password": ("Password", "")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].widget.attrs.update(autocomplete="username", autocapitalize="none")


class ResetPasswordForm(Reworded, allauth.ResetPasswordForm):  # type: ignore[misc]
    words = {"email": ("Email", "")}


class NewPasswordForm(Reworded, allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    words = {"password1": ("New password", HOW_TO_CHOOSE), "password2": ("New password again", "")}


class ChangePasswordForm(Reworded, allauth.ChangePasswordForm):  # type: ignore[misc]
    words = {"oldpassword": ("Current password", ""), **NewPasswordForm.words}


class PasswordCheckedForm(forms.Form):
    """Asks a member for their password, in case someone else has sat down at their screen."""

    password = forms.CharField(
        label="Your password",
        max_length=LONGEST_PASSWORD,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, sent: Any, user: User | None, **options: Any) -> None:
        super().__init__(sent, **options)
        self.user = user
        if user is None:
            del self.fields["password"]

    def clean_password(self) -> str:
        # Through allauth, so that wrong guesses count against the account as at the login page.
        password: str = self.cleaned_data["password"]
        if not get_adapter().reauthenticate(self.user, password):
            raise forms.ValidationError("That is not your password.")
        return password


class EmailForm(PasswordCheckedForm):
    email = forms.EmailField(
        label="Email",
        help_text="Leave it empty to remove your address.",
        required=False,
        max_length=LONGEST_ADDRESS,
    )
    field_order = ["email", "password"]

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"].lower()
        if is_email_taken(address, by_other_than=self.user):
            raise EmailTakenError
        return address


class DeletionForm(PasswordCheckedForm):
    confirm = forms.BooleanField(
        label="I understand that this cannot be undone",
        error_messages={"required": "Switch this on to go ahead."},
    )
