import pytest

from rig import Server


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("LOZENGE_TOKEN", raising=False)
