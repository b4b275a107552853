from django.apps import AppConfig


class LeaderboardsApp(AppConfig):
    name = "leaderboards"

    def ready(self) -> None:
        from . import counting, rebuilding  # noqa: F401
