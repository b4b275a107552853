from datetime import timedelta

from django.utils import timezone

from games import chores
from games.models import Game, Pulse
from games.table import pulse


def test_clocks_stop_while_redis_is_away_and_start_again_from_full(
    game, settings, tmp_path, monkeypatch
):
    settings.REDIS_URL = f"unix://{tmp_path}/no-redis"
    now = timezone.now()
    lost_at, ran_out = now - pulse.SILENCE, now - timedelta(seconds=1)
    monkeypatch.setattr(chores, "heartbeat", lambda: pulse.Heartbeat(started_at=lost_at))
    Pulse.objects.create(pk=1, beat_at=lost_at)
    Game.objects.update(kind="private", clock_seconds=99, turn_ends_at=ran_out, due_at=ran_out)

    chores.beat()
    chores.keep_time()
    assert Pulse.objects.get().beat_at == lost_at

    monkeypatch.setattr(chores, "redis_answers", lambda url: True)
    chores.beat()
    chores.keep_time()
    game.refresh_from_db()
    assert game.turn_ends_at >= now + timedelta(seconds=99)
    assert not game.seats.filter(left=True).exists()
