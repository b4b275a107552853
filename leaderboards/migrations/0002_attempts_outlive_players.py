import django.db.models.deletion
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def mark_pars(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    attempts = apps.get_model("leaderboards", "Attempt").objects
    attempts.using(schema_editor.connection.alias).filter(player=None).update(is_par=True)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0001_initial"),
        ("leaderboards", "0001_initial"),
        ("profiles", "0001_initial"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="attempt",
            name="one_par_a_deal",
        ),
        migrations.AddField(
            model_name="attempt",
            name="is_par",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="attempt",
            name="revision",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="game",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="daily_attempt",
                to="games.game",
            ),
        ),
        migrations.AlterField(
            model_name="attempt",
            name="player",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="profiles.player",
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["deal", "revision"], name="attempt_by_revision"),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(
                condition=models.Q(("is_par", True)), fields=("deal",), name="one_par_a_deal"
            ),
        ),
        migrations.RunPython(mark_pars, migrations.RunPython.noop),
    ]
