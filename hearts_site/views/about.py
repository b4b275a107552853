from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from hearts_site import __version__

CREDITS = (
    ("Django, Channels and Daphne", "Pages and sockets", "BSD 3-Clause"),
    ("django-allauth, argon2-cffi", "Accounts", "MIT"),
    ("confusable-homoglyphs", "Look-alike names, from Unicode’s data", "MIT"),
    ("charset-normalizer", "Reading saved records", "MIT"),
    ("htmx", "Updating pages", "0BSD"),
    ("Idiomorph", "Updating the table", "0BSD"),
    ("NumPy", "The computers", "BSD 3-Clause"),
    ("Numba", "The computers", "BSD 2-Clause"),
    ("OpenSkill", "Ratings", "MIT"),
    ("django-csp", "Security policy", "BSD 3-Clause"),
    ("filelock", "Locks between processes", "MIT"),
    ("django-environ, django-htmx, platformdirs, Rich, ServeStatic", "Running the site", "MIT"),
)


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    context = {"contact": settings.CONTACT, "credits": CREDITS, "version": __version__}
    return render(request, "site/about.html", context)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "site/privacy.html", {"contact": settings.CONTACT})
