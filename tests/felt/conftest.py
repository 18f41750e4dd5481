from pathlib import Path

import pytest

from tests.felt import stage as stage_package


@pytest.fixture
def show(visitor, settings):
    """Opens a position on the stage. The `visitor` can then move in it."""
    templates = Path(stage_package.__file__).with_name("templates")
    settings.ROOT_URLCONF = "tests.felt.stage.urls"
    settings.TEMPLATES = [
        {**engine, "DIRS": [*engine["DIRS"], templates]} for engine in settings.TEMPLATES
    ]
    return lambda *position, **options: visitor.get(stage_package.stage(*position, **options))
