import pytest

from benchmarks.arrivals import share_who_meet


@pytest.mark.django_db
def test_open_seats_at_least_treble_the_share_of_visitors_who_find_company():
    closed = share_who_meet(200, patience=30, open_seats=False)
    opened = share_who_meet(30, patience=30, open_seats=True)
    assert 0 < 3 * closed <= opened
