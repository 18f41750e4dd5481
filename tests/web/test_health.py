def test_a_working_site_is_healthy(client, db):
    assert client.get("/healthz").status_code == 200
