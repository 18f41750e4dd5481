from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.utils import timezone


def date_by_last_move(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Their opening was not stored. This is the day on which `stats` has counted them so far."""
    tables = apps.get_model("tables", "Table").objects.using(editor.connection.alias)
    tables.update(opened_at=models.F("moved_at"))


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_pace_and_company")]

    operations = [
        migrations.AddField("table", "opened_at", models.DateTimeField(default=timezone.now)),
        migrations.RunPython(date_by_last_move, migrations.RunPython.noop),
    ]
