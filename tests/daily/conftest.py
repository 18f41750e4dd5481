from datetime import UTC, date, datetime

import pytest

from dailydeal.daily import store
from tests.daily.helpers import store_deal


@pytest.fixture(autouse=True)
def _forget_deals():
    store.load.cache_clear()


@pytest.fixture
def today(db, time_machine):
    """Noon on 2 March 2027, with the deals of yesterday, today and tomorrow stored."""
    time_machine.move_to(datetime(2027, 3, 2, 12, tzinfo=UTC))
    for day in (1, 2, 3):
        store_deal(date(2027, 3, day))
    return date(2027, 3, 2)
