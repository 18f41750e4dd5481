from importlib import import_module

from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "dailydeal.tables"

    def ready(self) -> None:
        import_module("dailydeal.tables.receivers")
        import_module("dailydeal.tables.notifications")
