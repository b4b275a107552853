"""Where allauth's pages need more than a template, and the page for one's email address."""

from datetime import timedelta
from http import HTTPStatus
from typing import Any

from allauth.account import views as allauth
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from hearts_site.common.limits import Limit
from hearts_site.common.refusals import UnavailableError

from ..accounts.mail import EmailTakenError, can_send_links, change_email
from ..forms.accounts import EmailForm
from ..models import User
from ..names import NameTakenError

RESET_LINKS = Limit("reset links", 3, timedelta(hours=1))
"""For each email address. allauth's own count would include those that could not be sent."""


class SignupView(allauth.SignupView):  # type: ignore[misc]
    def form_valid(self, form: BaseForm) -> Any:
        try:
            return super().form_valid(form)
        except NameTakenError as error:  # Since the form checked.
            form.add_error("username", error)
        except EmailTakenError as error:
            form.add_error("email", error)
        return self.form_invalid(form)


class PasswordResetView(allauth.PasswordResetView):  # type: ignore[misc]
    """It never says that a message is on its way when none can be."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not can_send_links():
            return render(request, "account/no_mail.html")
        return super().dispatch(request, *args, **kwargs)

    def form_valid(self, form: BaseForm) -> Any:
        address = form.cleaned_data["email"].lower()
        if not RESET_LINKS.allows(address):
            response = render(self.request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
        else:
            try:
                response = super().form_valid(form)
            except UnavailableError as refusal:
                form.add_error(None, str(refusal))
                response = self.form_invalid(form)
        if response.status_code != HTTPStatus.FOUND:
            RESET_LINKS.give_back(address)
        return response


@require_http_methods(["GET", "HEAD"])
def password_reset_sent(request: HttpRequest) -> HttpResponse:
    if not can_send_links():
        return redirect("account_reset_password")
    return render(request, "account/password_reset_done.html")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@sensitive_post_parameters("password")
@never_cache
def email(request: HttpRequest) -> HttpResponse:
    user = get_object_or_404(User, pk=request.user.pk)
    sent = request.POST if request.method == "POST" else None
    form = EmailForm(sent, user, initial={"email": user.email})
    if form.is_valid():
        try:
            change_email(user, form.cleaned_data["email"])
        except EmailTakenError as error:
            form.add_error("email", error)
        else:
            done = "saved" if user.email else "removed"
            messages.success(request, f"Your email address is {done}.")
            return redirect("settings")
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    context = {"form": form, "can_send_links": can_send_links()}
    return render(request, "account/email.html", context, status=status)
