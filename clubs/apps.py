from django.apps import AppConfig


class ClubsApp(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        from . import results  # noqa: F401
