from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "dailydeal.tables"

    def ready(self) -> None:
        from dailydeal.tables import receivers  # noqa: F401
