from tests.daily.helpers import store_deal


def test_a_site_with_todays_deal_is_healthy(client, db):
    store_deal()
    assert client.get("/healthz").status_code == 200


def test_a_site_without_todays_deal_is_not(client, db):
    response = client.get("/healthz")
    assert response.status_code == 503
    assert b"no deal" in response.content
