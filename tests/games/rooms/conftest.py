import pytest

from tests.support.factories import PlayerFactory


@pytest.fixture
def late(db):
    return PlayerFactory()
