"""Every request goes to the test's own server. Only its headers name other places."""

import pytest

BODY = {"text": "The dam held."}


def post(ask, address, **headers):
    filled = {name: value.format(port=address.split(":")[1]) for name, value in headers.items()}
    return ask(address, "/summarize", BODY, {"Content-Type": "application/json", **filled})


@pytest.mark.parametrize("host", ["localhost:{port}", "LOCALHOST", "127.0.0.1:{port}", "[::1]:80"])
def test_this_machines_names_are_accepted(ask, server, host):
    assert post(ask, server, Host=host).status == 200
    assert post(ask, server, Host=host, Origin=f"http://{host}").status == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example:{port}", "[", ""])
def test_a_foreign_host_is_refused(ask, server, host):
    for answer in (post(ask, server, Host=host), ask(server, "/", None, {"Host": host})):
        assert answer.status == 403
        assert "--allow-host" in answer.body["detail"]


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
def test_a_post_from_another_site_is_refused(ask, server, origin):
    answer = post(ask, server, Origin=origin)
    assert (answer.status, answer.body["detail"][:7]) == (403, "Origin:")
    assert ask(server, "/read?name=a.txt", b"Rain.", {"Origin": origin}).status == 403
    assert ask(server, "/health", None, {"Origin": origin}).status == 200


def test_the_user_may_allow_hosts(ask, serve):
    address = serve(
        "--allow-host", "https://News.example/", "--allow-host", "*.desk.example"
    ).address
    assert post(ask, address, Host="news.example:8443").status == 200
    assert post(ask, address, Host="a.desk.example").status == 200
    assert post(ask, address, Origin="https://news.example").status == 200  # as through a proxy
    assert post(ask, address, Host="other.example").status == 403
    assert post(ask, address, Host="news.example", Origin="https://other.example").status == 403
