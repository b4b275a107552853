from django.db import migrations, models


class Migration(migrations.Migration):
    """Only new players get the new default: each stored row keeps its deck."""

    dependencies = [("profiles", "0001_initial")]

    operations = [
        migrations.AlterField(
            model_name="player",
            name="deck",
            field=models.SlugField(db_index=False, default="auto"),
        ),
    ]
