import pytest

from dailydeal.server import agreement
from dailydeal.server.models import SharedSetting

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["SECRET_KEY", "DEAL_KEY", "TIME_ZONE"])
def test_a_changed_setting_is_noticed(settings, name):
    agreement.record()
    assert agreement.disagreements() == []
    setattr(settings, name, "Asia/Tokyo")
    assert agreement.disagreements() == [name]


def test_after_a_rotation_a_node_with_only_the_old_key_is_out_of_step(settings):
    old = settings.SECRET_KEY
    agreement.record()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "new", [old]
    assert agreement.disagreements() == []
    agreement.record()
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = old, []
    assert agreement.disagreements() == ["SECRET_KEY"]


def test_the_database_does_not_hold_the_keys(settings):
    agreement.record()
    stored = str(list(SharedSetting.objects.values_list()))
    assert settings.SECRET_KEY not in stored
    assert settings.DEAL_KEY not in stored
