from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("leaderboards", "0002_attempts_outlive_players")]

    operations = [
        migrations.AlterField(
            "result", "company", models.CharField(blank=True, db_column="company", max_length=64)
        ),
        migrations.RenameField("result", "company", "opponents"),
    ]
