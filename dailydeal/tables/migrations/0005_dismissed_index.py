from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0004_opened_at")]

    operations = [
        migrations.AddIndex(
            "table",
            models.Index(
                fields=["unseated", "turned_down"],
                condition=~models.Q(unseated=[], turned_down=[]),
                name="tables_dismissed",
            ),
        ),
    ]
