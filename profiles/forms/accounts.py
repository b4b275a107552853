"""allauth's forms in the site's words, and two that ask for a member's password."""

from typing import Any

from allauth.account import forms as allauth
from allauth.account.adapter import get_adapter
from allauth.core import context
from django import forms
from django.core.validators import MaxLengthValidator

from ..accounts.mail import EmailTakenError, is_email_taken
from ..identity import current_player
from ..models import User
from .names import NameField

LONGEST_PASSWORD = 200
LONGEST_ADDRESS = 254
HOW_TO_CHOOSE = "At least 8 characters. Not a common password, and not all digits."


def _word(form: forms.BaseForm, **words: tuple[str, str]) -> None:
    """Give each named field its label, its help and a limit."""
    for name, (label, help_text) in words.items():
        field = form.fields[name]
        field.label, field.help_text = label, help_text
        field.widget.attrs.pop("placeholder", None)
        longest = LONGEST_PASSWORD if "password" in name else LONGEST_ADDRESS
        field.validators.append(MaxLengthValidator(longest, f"Use at most {longest} characters."))


class SignupForm(allauth.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = name = NameField()
        name.player = guest = current_player(context.request)
        name.initial = guest.name if guest and guest.name_key else ""
        _word(
            self,
            email=("Email (optional)", "Only for logging in and resetting your password."),
            password1=("Password", HOW_TO_CHOOSE),
            password2=("Password again", ""),
        )

    def clean_username(self) -> str:
        """The field has made every check. allauth's would refuse spaces and most scripts."""
        return str(self.cleaned_data["username"])


class LoginForm(allauth.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self, login=("Name or email", ""), password=("Password", ""))
        self.fields["login"].widget.attrs.update(autocomplete="username", autocapitalize="none")


class ChangePasswordForm(allauth.ChangePasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(
            self,
            oldpassword=("Current password", ""),
            password1=("New password", HOW_TO_CHOOSE),
            password2=("New password again", ""),
        )


class ResetPasswordForm(allauth.ResetPasswordForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self, email=("Email", ""))


class NewPasswordForm(allauth.ResetPasswordKeyForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word(self, password1=("New password", HOW_TO_CHOOSE), password2=("New password again", ""))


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
