"""Every moment on a player's page can be put into their own time, and says UTC until it is."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.conf import settings
from django.utils import timezone

from games.models import Game
from hearts_site.moderation.player_actions import impose
from tests.support.moderating import ModeratorFactory, report_from

LATE = datetime(2026, 12, 25, 15, 46, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _late(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: LATE)


def moments(response):
    return re.findall(r'<time datetime="(.*?)".*?>(.*?)</time>', response.text)


def test_without_scripts_a_date_is_labelled_utc(seated, game):
    Game.objects.update(created_at=LATE)
    assert moments(seated.get("/history/")) == [(LATE.isoformat(), "25 Dec 2026 UTC")]


def test_the_daily_page_says_when_the_next_deal_starts(seated):
    assert ("2026-12-26T00:00:00+00:00", "00:00 UTC") in moments(seated.get("/daily/"))


def test_the_end_of_a_sanction_is_a_moment_wherever_it_is_shown(player, seated):
    bar = impose(ModeratorFactory().user, player, kind="live", reason="<b>", length=timedelta(1))
    end = bar.ends_at.isoformat()
    assert end in dict(moments(seated.get(report_from(player).get_absolute_url())))
    seated.post("/sanctions/read/", {"sanction": bar.pk})
    for page in (seated.get("/sanctions/"), seated.get("/rooms/"), seated.post("/rooms/quick/")):
        assert end in dict(moments(page))
        assert "<b>" not in page.text


def test_no_players_page_formats_a_moment_by_itself():
    """A deal's `day` is its name, and the same everywhere."""
    root = Path(settings.TEMPLATES[0]["DIRS"][0])
    found = [
        f"{path.relative_to(root)}: {value}"
        for path in root.rglob("*.html")
        for value in re.findall(r"([\w.]+)\|(?:date|time)\b", path.read_text())
        if not path.is_relative_to(root / "admin") and not value.endswith("day")
    ]
    assert found == []
