"""Downloading and deleting one's own data."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe

from hearts_site.common.limits import Limit
from hearts_site.personal_data import erase_player, export_player
from profiles.forms.accounts import DeletionForm
from profiles.identity import current_player

DOWNLOADS = Limit("download-data", 10, timedelta(hours=1))


@require_safe
@never_cache
def download_data(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player and not DOWNLOADS.allows(player.pk):
        return render(request, "429.html", status=HTTPStatus.TOO_MANY_REQUESTS)
    return JsonResponse(
        export_player(player) if player else {},
        json_dumps_params={"indent": 1, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="hearts-data.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("password")
@never_cache
def delete_data(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    sent = request.POST if player and request.method == "POST" else None
    form = DeletionForm(sent, player.user if player else None)
    if player and form.is_valid():
        erase_player(player)
        logout(request)
        messages.success(request, "Your data is deleted.")
        return redirect("home")
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "account/delete.html", {"form": form}, status=status)
