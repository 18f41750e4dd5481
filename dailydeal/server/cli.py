"""`dailydeal COMMAND`: every Django management command, under our settings."""

import os
import signal
import sys
import tomllib
from importlib import import_module, metadata
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    if sys.argv[1:] in (["version"], ["--version"]):  # Django would give its own.
        print(release())
        return
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        _ = settings.DATA_DIR  # Left to Django, a wrong setting ends in a traceback.
    except ImproperlyConfigured as error:
        sys.exit(f"dailydeal: {error}")
    except ValueError:  # Django looks for TIME_ZONE in the system's files alone, and not tzdata's.
        settings.configure(**{k: v for k, v in vars(import_module(module)).items() if k.isupper()})
    # Numba's cache and the servers read these for themselves, and forgive no stray space.
    for name in ("DATA_DIR", "WEB_CONCURRENCY"):
        os.environ[name] = str(getattr(settings, name))
    try:
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def release() -> str:
    root = Path(__file__).parents[2]
    if (root / "manage.py").exists():  # a clone, which is not installed
        return str(tomllib.loads((root / "pyproject.toml").read_text())["project"]["version"])
    return metadata.version("dailydeal")
