from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "hearts_site"

    def ready(self) -> None:
        from . import capacity, checks  # noqa: F401
        from .personal_data import logins  # noqa: F401
