from importlib import import_module

from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "dailydeal.players"

    def ready(self) -> None:
        import_module("dailydeal.players.receivers")
