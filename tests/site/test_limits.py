from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.core.cache.backends import base, locmem

from hearts_site.common.limits import Limit, address_of


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("", "192.0.2.1", False),
    ],
)
def test_an_ipv6_network_counts_as_one_address(rf, one, other, are_one):
    first, second = (address_of(rf.get("/", REMOTE_ADDR=each)) for each in (one, other))
    assert (first == second) is are_one


def test_a_limit_ends_a_period_after_the_first_try(monkeypatch):
    def allows_at(second):
        clock = SimpleNamespace(time=lambda: second)
        for module in (base, locmem):
            monkeypatch.setattr(module, "time", clock)
        return Limit("twice a minute", 2, timedelta(minutes=1)).allows("Ann")

    assert [*map(allows_at, (0, 30, 59, 60, 61, 62))] == [True, True, False] * 2
