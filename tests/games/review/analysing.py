"""Analysis without a server: the real search, in the test's own process."""

from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

from games.access import live_seats
from games.models import Seat
from games.review import analyst
from games.table import compiling

DEALT = "?hand=S:K94.AJ73.Q82.AT5&pass=left"
EXCHANGED = f"{DEALT}&passed=KS+AH+AC&received=6D+7C+2S"
OWN_HANDS = {
    "to pass": DEALT,
    "to receive": f"{DEALT}&passed=KS+AH+AC",
    "to name the leader": EXCHANGED,
    "to name a card": f"{EXCHANGED}&leader=N&played=2C",
    "to play": f"{EXCHANGED}&leader=N&played=2C+3D",
}


@contextmanager
def analysing_here():
    """Gives a mock that counts the searches."""
    (ready := Event()).set()
    with (
        patch.object(compiling, "compiled", ready),
        patch.object(analyst, "PATIENCE_SECONDS", None),
        patch.object(analyst.analyst.worker, "run", side_effect=lambda do, *on: do(*on)) as run,
    ):
        yield run


@contextmanager
def stepped_away(player):
    """As if the player had left their live tables for a while."""
    seats = list(live_seats(player).filter(is_away=False).values_list("pk", flat=True))
    Seat.objects.filter(pk__in=seats).update(is_away=True)
    yield
    Seat.objects.filter(pk__in=seats).update(is_away=False)
