from datetime import timedelta

from .nights import end_old_nights

CHORES = {end_old_nights: timedelta(minutes=1)}
