from datetime import timedelta
from threading import Event

import pytest
from django.db import connection

from hearts_site.server import scheduler
from profiles.models import Player


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("seconds", "is_kept"), [(9, True), (10, False)])
def test_only_a_frequent_chore_keeps_its_connection(seconds, is_kept):
    def chore():
        stop.set()
        Player.objects.count()

    stop = Event()
    scheduler._repeat(chore, timedelta(seconds=seconds), stop)
    assert (connection.connection is not None) is is_kept
