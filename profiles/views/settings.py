"""A player's settings, name and sharing."""

from dataclasses import asdict
from datetime import timedelta
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from hearts_site.common.limits import Limit, address_of

from ..forms.names import RenameForm
from ..forms.preferences import PreferencesForm
from ..identity import current_player, current_preferences, ensure_player
from ..models import Player
from ..names import NameTakenError, rename
from ..sharing import set_sharing
from ..signals import player_changed

RENAMES = Limit("rename", 10, timedelta(days=1))
RENAMES_FROM_AN_ADDRESS = Limit("rename-address", 120, timedelta(hours=1))
SHARING = {
    "on": "Your profile is public, and you are on the leaderboards.",
    "off": "Your profile is private, and you are off the leaderboards.",
}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def settings(request: HttpRequest) -> HttpResponse:
    back = local_path(request.GET.get("next", ""))
    sent = request.POST if request.method == "POST" else None
    form = PreferencesForm(sent, initial=asdict(current_preferences(request)))
    if form.is_valid():
        player = ensure_player(request)
        player.stored_preferences = form.cleaned_data
        player.save(update_fields=["stored_preferences"])
        player_changed.send(Player, player=Player.objects.get(pk=player.pk))
        messages.success(request, "Your settings are saved.")
        return redirect(back or "settings")
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "profiles/settings.html", {"form": form, "back": back}, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def name(request: HttpRequest) -> HttpResponse:
    form = RenameForm(request.POST if request.method == "POST" else None, current_player(request))
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    if form.is_valid():
        if not _may_rename(request):
            form.add_error(None, "That is too many changes of name. Try again tomorrow.")
            status = HTTPStatus.TOO_MANY_REQUESTS
        else:
            try:
                rename(ensure_player(request), form.cleaned_data["name"])
            except NameTakenError as error:
                form.add_error("name", error)
            else:
                messages.success(request, f"You are now {form.cleaned_data['name']}.")
                return redirect("settings")
    return render(request, "account/name.html", {"form": form}, status=status)


def _may_rename(request: HttpRequest) -> bool:
    address = address_of(request)
    return RENAMES_FROM_AN_ADDRESS.allows(address) and RENAMES.allows(ensure_player(request).pk)


@require_POST
def sharing(request: HttpRequest) -> HttpResponse:
    choice = request.POST.get("share", "")
    if choice not in SHARING:
        return HttpResponseBadRequest("share must be on or off\n", content_type="text/plain")
    player = current_player(request)
    if player is None or player.user_id is None:
        messages.info(request, "Sign up to share your statistics.")
        return redirect("account_signup")
    set_sharing(player, choice == "on")
    messages.success(request, SHARING[choice])
    return redirect(local_path(request.POST.get("next", "")) or "settings")


def local_path(wanted: str) -> str:
    """A `next` parameter if it is a path on this site, and otherwise nothing."""
    is_path = wanted.startswith("/") and wanted.isprintable()
    return wanted if is_path and url_has_allowed_host_and_scheme(wanted, None) else ""
