"""Where allauth's pages need more than a template, and the page for one's email address."""

import logging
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

from ..accounts.mail import EmailTakenError, can_send_links, change_email
from ..forms.accounts import EmailForm
from ..models import User
from ..names import NameTakenError

logger = logging.getLogger(__name__)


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
        try:
            return super().form_valid(form)
        except OSError as error:
            # Its text may hold the member's address, which does not belong in a log.
            logger.error("A password reset could not be emailed: %s", type(error).__name__)
            form.add_error(None, "The message could not be sent. Please try again later.")
            return self.form_invalid(form)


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
