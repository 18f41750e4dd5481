from dailydeal.daily import store
from dailydeal.daily.models import Solution
from tests.daily.helpers import store_deal


def test_a_site_with_todays_deal_is_healthy(client, db):
    store_deal()
    assert client.get("/healthz").status_code == 200


def test_a_site_without_todays_deal_is_not(client, db):
    store.load.cache_clear()
    response = client.get("/healthz")
    assert response.status_code == 503
    assert b"no deal" in response.content


def test_nor_is_one_whose_deal_cannot_be_shown(client, db):
    store_deal()
    Solution.objects.update(document={"format": "damaged"})
    client.raise_request_exception = False
    assert client.get("/").status_code == 500
    assert client.get("/healthz").status_code >= 500
