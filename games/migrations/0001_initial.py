import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("profiles", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "position",
                    models.PositiveSmallIntegerField(
                        choices=[(0, "North"), (1, "East"), (2, "South"), (3, "West")]
                    ),
                ),
                ("is_computer", models.BooleanField(default=False)),
                ("merged", models.BooleanField(default=False)),
                ("paid_entry", models.BooleanField(default=False)),
                ("total", models.SmallIntegerField(default=0)),
                ("place", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("left", models.BooleanField(default=False)),
                ("walked_out_at", models.DateTimeField(blank=True, null=True)),
                ("is_away", models.BooleanField(default=False)),
                ("ready_after", models.PositiveSmallIntegerField(default=0)),
                ("hint", models.JSONField(blank=True, editable=False, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "code",
                    models.CharField(
                        default=games.models.game.new_code,
                        editable=False,
                        max_length=20,
                        unique=True,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("computers", "Against computers"),
                            ("private", "Private room"),
                            ("public", "Public room"),
                            ("daily", "Daily deal"),
                            ("practice", "Practice"),
                        ],
                        default="computers",
                        max_length=10,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("closed", "Closed"),
                        ],
                        default="playing",
                        max_length=10,
                    ),
                ),
                (
                    "preset",
                    models.CharField(
                        choices=[("classic", "Classic"), ("omnibus", "Omnibus")], max_length=10
                    ),
                ),
                ("house_rules", models.CharField(blank=True, max_length=200)),
                ("limit", models.PositiveSmallIntegerField()),
                (
                    "level",
                    models.CharField(
                        choices=[
                            ("easy", "Easy"),
                            ("medium", "Medium"),
                            ("expert", "Expert"),
                            ("master", "Master"),
                        ],
                        max_length=10,
                    ),
                ),
                ("hand_count", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("deal_key", models.CharField(blank=True, editable=False, max_length=64)),
                (
                    "computers_key",
                    models.CharField(
                        default=games.models.game.new_secret, editable=False, max_length=64
                    ),
                ),
                ("sealed_until", models.DateTimeField(blank=True, null=True)),
                ("clock_seconds", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("turn_ends_at", models.DateTimeField(blank=True, null=True)),
                ("pause_ends_at", models.DateTimeField(blank=True, null=True)),
                ("rated", models.BooleanField(default=False)),
                ("assisted", models.BooleanField(default=False)),
                ("undos", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("moved_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("voided_at", models.DateTimeField(blank=True, null=True)),
                ("due_at", models.DateTimeField(blank=True, null=True)),
                ("set_aside_at", models.DateTimeField(blank=True, null=True)),
                (
                    "rematch",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="rematch_of",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("seed", models.CharField(blank=True, editable=False, max_length=64)),
                ("deal", models.CharField(editable=False, max_length=80)),
                ("direction", models.CharField(max_length=6)),
                ("totals_before", models.JSONField()),
                ("passes", models.CharField(default="///", editable=False, max_length=40)),
                ("plays", models.CharField(blank=True, editable=False, max_length=160)),
                ("scores", models.JSONField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Presence",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="presence",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("is_connected", models.BooleanField(default=True)),
                ("lapses_at", models.DateTimeField(db_index=True)),
                ("phrase", models.CharField(blank=True, max_length=20)),
                ("said_at", models.DateTimeField(blank=True, null=True)),
                ("mutes_phrases", models.BooleanField(default=False)),
            ],
        ),
        migrations.AddField(
            model_name="seat",
            name="game",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seats",
                to="games.game",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="player",
            field=models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="seats",
                to="profiles.player",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="game_due"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "kind"], name="game_by_status"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("set_aside_at__isnull", False)),
                fields=["set_aside_at"],
                name="game_set_aside",
            ),
        ),
        migrations.AddConstraint(
            model_name="hand",
            constraint=models.UniqueConstraint(fields=("game", "number"), name="one_hand_a_number"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("place", None)), fields=["player"], name="seat_in_play"
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["player", "id"], name="seat_history"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("game", "position"), name="one_seat_a_position"
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("game", "player"), name="one_seat_a_player"),
        ),
        migrations.CreateModel(
            name="Import",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("names", models.JSONField()),
                ("date", models.CharField(blank=True, max_length=40)),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imported",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="imports",
                        to="profiles.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.models.game.new_code, editable=False, max_length=20
                    ),
                ),
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="share",
                        to="games.seat",
                    ),
                ),
            ],
        ),
    ]
