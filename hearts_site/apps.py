from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "hearts_site"

    def ready(self) -> None:
        from . import capacity, checks, logins  # noqa: F401
