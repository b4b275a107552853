"""The daily deal's standings with 10,000 entrants a day, beside 100.

Someone finishes before each visit to today's first page, so its scores have always just moved.

python -m benchmarks.daily
"""

import time
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from .boards import use_database
from .scratch_site import scratch_site

SIZES = (100, 10_000)
DAYS = 8
"""Today, and the week that its page lists."""
VISITS = 16


def fill(entrants: int, today: date) -> None:
    """Listed members who have played every day, and `VISITS` more who have yet to play."""
    from .bulk import insert

    members, name = entrants + VISITS, "'Sample ' || n"
    names = dict.fromkeys(("name", "name_key", "name_shape"), name)
    insert("profiles.User", 1, members, id="n", username=name)
    insert("profiles.Player", 1, members, id="n", user="n", shares_statistics="1", **names)
    insert("leaderboards.DailyDeal", 0, DAYS - 1, id="n", day=f"date('{today}', -n || ' days')")
    last = DAYS * entrants - 1
    who = {"id": "n", "deal": f"n / {entrants}", "player": f"n %% {entrants} + 1"}
    insert("leaderboards.Attempt", 0, last, ranked="1", listed="1", completed="1", **who)
    points = "(n * n * 2654435761 %% 1000003 %% 26)"
    hand = {"attempt": "n / 4", "number": "n %% 4 + 1", "passed": "'QS KS AS'"}
    scores = {"points": points, "margin": f"26 - 4 * {points}"}
    insert("leaderboards.HandResult", 0, 4 * last + 3, **hand, **scores)


def finish(player_id: int) -> None:
    from leaderboards.models import Attempt, HandResult

    attempt = Attempt.objects.create(deal_id=0, player_id=player_id, ranked=True)
    HandResult.objects.bulk_create(
        HandResult(attempt=attempt, number=number, points=0, margin=26) for number in range(1, 5)
    )
    Attempt.objects.filter(pk=attempt.pk).revise(listed=True, completed=True)


def measure(folder: Path, entrants: int) -> dict[str, list[float]]:
    from django.core.cache import caches
    from django.core.management import call_command
    from django.test import Client
    from django.utils import timezone

    from profiles.models import User

    use_database(folder / f"{entrants}.sqlite3")
    call_command("migrate", verbosity=0)
    caches["daily"].clear()
    fill(entrants, today := timezone.now().date())
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.get(pk=1))
    pages = {
        "today": "/daily/",
        "today, a deep page": f"/daily/?page={entrants // 25 * 9 // 10}",
        "yesterday": f"/daily/{today - timedelta(days=1)}/",
    }
    seconds = defaultdict[str, list[float]](list)
    for visit in range(VISITS):
        finish(entrants + visit + 1)
        for name, url in pages.items():
            started = time.process_time()
            page = client.get(url).content
            seconds[name].append(time.process_time() - started)
            if page.count(b'class="entrant"') != 25:
                raise RuntimeError(f"{url} is not a full page")
    return seconds


def main() -> None:
    with scratch_site() as folder:
        small, large = (measure(folder, entrants) for entrants in SIZES)
    for name in small:
        few, many = median(small[name]), median(large[name])
        print(f"{name}: {few * 1000:.1f} ms, then {many * 1000:.1f} ms: {many / few:.2f} times")
    print(f"the first visit, with nothing cached: {large['today'][0] * 1000:.0f} ms")


if __name__ == "__main__":
    main()
