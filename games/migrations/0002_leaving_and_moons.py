from typing import Any

from django.db import migrations, models

# A hand sums to 26, or 16 with the jack. A moon adds 78 or takes off 26, and a separate jack 10.
MOON_SUMS = {78, -26, 68, -36}
ROWS_AT_ONCE = 500


def name_shooters(apps: Any, schema_editor: Any) -> None:
    hands = apps.get_model("games", "Hand").objects.using(schema_editor.connection.alias)
    by_shooter: list[list[int]] = [[], [], [], []]
    for pk, scores in hands.values_list("pk", "scores").iterator():
        if scores and sum(scores) in MOON_SUMS:
            by_shooter[scores.index(min(scores))].append(pk)
    for shooter, ids in enumerate(by_shooter):
        for first in range(0, len(ids), ROWS_AT_ONCE):
            hands.filter(pk__in=ids[first : first + ROWS_AT_ONCE]).update(shooter=shooter)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RenameModel("Pulse", "Uptime"),
        migrations.RenameField("uptime", "beat_at", "up_at"),
        migrations.AddField(
            "seat",
            "left_because",
            models.CharField(
                blank=True,
                choices=[
                    ("chose", "Chose"),
                    ("time", "Out Of Time"),
                    ("barred", "Barred"),
                    ("closed", "Deal Closed"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            "hand", "shooter", models.PositiveSmallIntegerField(blank=True, null=True)
        ),
        migrations.RunPython(name_shooters, migrations.RunPython.noop),
    ]
