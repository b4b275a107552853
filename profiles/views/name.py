from datetime import timedelta
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from hearts_site.common.limits import Limit, address_of

from ..forms.names import RenameForm
from ..identity import current_player, ensure_player
from ..names import NameTakenError, rename

RENAMES = Limit("rename", 10, timedelta(days=1))
RENAMES_FROM_AN_ADDRESS = Limit("rename-address", 120, timedelta(hours=1))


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
