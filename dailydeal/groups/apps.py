from importlib import import_module

from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "dailydeal.groups"

    def ready(self) -> None:
        import_module("dailydeal.groups.receivers")
