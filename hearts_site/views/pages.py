"""The home page, what the site says of itself, and its error pages.

Django finds the other error pages in templates/ by their numbers.
"""

import sys
from http import HTTPStatus

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.access import promised_seats
from games.forms import NewGameForm
from games.learn.progress import is_newcomer
from games.models import Seat
from games.rooms.lobby import strangers_for
from hearts_site import __version__
from hearts_site.common.languages import Reader, offered, write_for
from hearts_site.common.pages import htmx, read_page
from profiles.identity import current_player

GAMES_TO_RESUME = 3
TABLES_TO_JOIN = 3

CREDITS = (
    ("Django, asgiref, Channels, Daphne", _("Pages and sockets"), "BSD 3-Clause"),
    ("Twisted, Autobahn", _("The server"), "MIT"),
    ("django-allauth, argon2-cffi", _("Accounts"), "MIT"),
    ("confusable-homoglyphs", _("Look-alike names, from Unicode’s data"), "MIT"),
    ("charset-normalizer", _("Reading saved records"), "MIT"),
    ("Babel", _("Languages"), "BSD 3-Clause"),
    ("icalendar", _("Club nights"), "BSD 2-Clause"),
    ("htmx", _("Updating pages"), "0BSD"),
    ("Idiomorph", _("Updating the table"), "0BSD"),
    ("NumPy", _("The computers"), "BSD 3-Clause"),
    ("Numba", _("The computers"), "BSD 2-Clause"),
    ("llvmlite", _("The computers"), _("BSD 2-Clause, and Apache 2.0 with the LLVM exception")),
    ("OpenSkill", _("Ratings"), "MIT"),
    ("django-csp", _("Security policy"), "BSD 3-Clause"),
    ("filelock", _("Locks between processes"), "MIT"),
    ("django-environ, django-htmx, platformdirs, Rich, ServeStatic", _("Running the site"), "MIT"),
)

FELT = "#0d4636"


@read_page
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    strangers = strangers_for(player, TABLES_TO_JOIN)
    if htmx(request).target == "strangers":
        return render(request, "games/rooms/strangers.html", strangers)
    unfinished = Seat.objects.in_play(player).select_related("game")[:GAMES_TO_RESUME]
    context = {
        "form": NewGameForm.as_last_time(player),
        "unfinished": [*promised_seats(player), *unfinished] if player else [],
        **strangers,
        "is_newcomer": is_newcomer(player),
    }
    return render(request, "home.html", context)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {"contact": settings.CONTACT, "credits": CREDITS, "version": __version__}
    return render(request, "site/about.html", context)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "site/privacy.html", {"contact": settings.CONTACT})


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def manifest(request: HttpRequest) -> JsonResponse:
    """What a phone needs to add the site to its home screen."""
    if language := offered(request.GET.get("language", "")):  # A browser sends it no cookies.
        write_for(Reader(language))
    icons = [
        {
            "src": static(f"icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    description = {
        "name": pgettext("the game", "Hearts"),
        "start_url": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "errors/csrf.html", status=HTTPStatus.FORBIDDEN)


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose player would need the database."""
    if not isinstance(sys.exception(), OperationalError):
        return HttpResponse(render_to_string("500.html"), status=HTTPStatus.INTERNAL_SERVER_ERROR)
    # The form's own CSRF token goes back with it: it may not have been checked yet.
    can_keep = not request.FILES and not any("password" in name for name in request.POST)
    context = {"fields": [*request.POST.lists()] if can_keep else None}
    page = "errors/unsaved.html" if request.method == "POST" else "500.html"
    return HttpResponse(render_to_string(page, context), status=HTTPStatus.SERVICE_UNAVAILABLE)
