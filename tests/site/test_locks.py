from contextlib import nullcontext

import pytest

from hearts_site.server.locks import LockHeldError, process_lock


@pytest.mark.django_db
@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("second", [True, False])
def test_a_lock_is_held_twice_only_if_both_share_it(first, second):
    name = f"serving-{first}-{second}"
    outcome = nullcontext() if first and second else pytest.raises(LockHeldError)
    with (
        process_lock(name, wait=False, shared=first),
        outcome,
        process_lock(name, wait=False, shared=second),
    ):
        pass
