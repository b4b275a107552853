from typing import Any

from django.db import migrations, models

RATINGS_SO_FAR = {"easy": 1289, "medium": 1500, "expert": 1671, "master": 1765}


def keep_ratings(apps: Any, _: Any) -> None:
    entries = apps.get_model("leaderboards", "Entry").objects
    for level, rating in RATINGS_SO_FAR.items():
        entries.filter(game__level=level).update(level_rating=rating)


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0003_result_opponents")]

    operations = [
        migrations.AddField(
            "entry",
            "level_rating",
            models.PositiveSmallIntegerField(default=1500),
            preserve_default=False,
        ),
        migrations.RunPython(keep_ratings, migrations.RunPython.noop),
    ]
