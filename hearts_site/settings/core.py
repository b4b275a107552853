"""Apps, middleware, templates, static files and logs."""

from hearts_site import __version__

from .environment import ASSETS_DIR, DATA_DIR, PACKAGE_DIR, flag

SITE_VERSION = __version__
DEBUG = flag("HEARTS_DEBUG")

INSTALLED_APPS = [
    "hearts_site",
    "hearts_site.common.backlog",
    "hearts_site.moderation",
    "hearts_site.receipts",
    "leaderboards",
    "leaderboards.clubs",
    "games",
    "games.learn",
    "games.puzzles",
    "games.reports",
    "games.review",
    "games.rooms",
    "profiles",
    "profiles.rewards",
    "profiles.sanctions",
    "profiles.statistics",
    "allauth",
    "allauth.account",
    "django_htmx",
    "servestatic",
    "hearts_site.moderation.admin_app.AdminApp",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "hearts_site.common.right_of_way.GivingWayMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "hearts_site.receipts.middleware.ReceiptMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "hearts_site.views.health.HostMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "hearts_site.languages.middleware.LanguageMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "profiles.sanctions.middleware.SanctionMiddleware",
    "hearts_site.capacity.CapacityMiddleware",
]

ROOT_URLCONF = "hearts_site.urls"
ASGI_APPLICATION = "hearts_site.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

LANGUAGE_CODE = "en-gb"
LANGUAGES = [
    ("en-gb", "English"),
    ("pt-br", "Português"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "hearts_site.common.fixed_tags",
                "hearts_site.common.moments",
                "hearts_site.common.markup",
                "hearts_site.common.numbers",
                "hearts_site.receipts.tags",
            ],
            "libraries": {"charts": "hearts_site.common.charts"},
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "profiles.identity.player_context",
            ],
        },
    }
]

ARENA_DIR = DATA_DIR / "arena"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "hearts_site.server.static_files.Storage"},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "class": "hearts_site.common.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # It would warn of every 404 and every refused card.
        "django.request": {"level": "ERROR"},
    },
}
