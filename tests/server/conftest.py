import pytest

from tests.table.harness import Server


@pytest.fixture(scope="session")
def server():
    """Shared by the tests that neither stop it nor need flags. Its bots do not pause."""
    with Server("--public-url", "https://cards.example/game") as running:
        yield running
