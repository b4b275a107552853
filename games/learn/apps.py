from django.apps import AppConfig


class LearnConfig(AppConfig):
    name = "games.learn"

    def ready(self) -> None:
        from . import progress  # noqa: F401
