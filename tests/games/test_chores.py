from datetime import timedelta

from django.utils import timezone

from games import chores
from games.models import Game, Uptime
from games.table.presence import outages


def test_clocks_stop_while_redis_is_away_and_start_again_from_full(
    game, settings, tmp_path, monkeypatch
):
    settings.REDIS_URL = f"unix://{tmp_path}/no-redis"
    now = timezone.now()
    lost_at, ran_out = now - outages.OUTAGE, now - timedelta(seconds=1)
    monkeypatch.setattr(chores, "watch", outages.Watch())
    Uptime.objects.create(pk=1, up_at=lost_at)
    Game.objects.update(kind="private", clock_seconds=99, turn_ends_at=ran_out, due_at=ran_out)

    chores.mark_uptime()
    chores.keep_time()
    assert Uptime.objects.get().up_at == lost_at

    settings.REDIS_URL = ""
    chores.mark_uptime()
    chores.keep_time()
    game.refresh_from_db()
    assert game.turn_ends_at >= now + timedelta(seconds=99)
    assert not game.seats.filter(left=True).exists()
