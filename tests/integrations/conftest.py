import socket

import pytest


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    def refuse(*arguments, **_):
        raise AssertionError(f"the network was used: {arguments}")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


@pytest.fixture
def passages():
    return {
        "port": "The harbour board met on Monday. The canteen opens at six. Cranes were repainted.",
        "farm": "Rye keeps well in the cold. It is sown in the autumn. Oats need more rain.",
    }
