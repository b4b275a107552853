from django.contrib import admin
from django.urls import include, path

from .views.about import about, privacy
from .views.health import health
from .views.home import home
from .views.manifest import manifest
from .views.personal_data import delete_data, download_data

handler500 = "hearts_site.views.errors.server_error"

urlpatterns = [
    path("", home, name="home"),
    path("healthz", health, name="health"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("about/", about, name="about"),
    path("privacy/", privacy, name="privacy"),
    path("settings/data/", download_data, name="download-data"),
    path("settings/delete/", delete_data, name="delete-data"),
    path("", include("games.urls")),
    path("", include("games.history.urls")),
    path("", include("games.reports.urls")),
    path("", include("games.review.urls")),
    path("", include("games.rooms.urls")),
    path("", include("leaderboards.urls")),
    path("", include("profiles.urls")),
    path("", include("profiles.rewards.urls")),
    path("", include("profiles.sanctions.urls")),
    path("", include("profiles.statistics.urls")),
    path("admin/", admin.site.urls),
]
