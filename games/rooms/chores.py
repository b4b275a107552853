from datetime import timedelta

from django.utils import timezone

from games.chores import heartbeat

from .tidying import tidy_rooms


def tidy() -> None:
    if heartbeat().is_steady(now := timezone.now()):
        tidy_rooms(now)


CHORES = {tidy: timedelta(seconds=10)}
