from django.apps import AppConfig
from django.urls import register_converter


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from . import receivers  # noqa: F401
        from .converters import CodeConverter

        register_converter(CodeConverter, "code")
