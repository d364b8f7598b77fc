import pytest


@pytest.fixture(autouse=True)
def _with_a_fourth_game(smugglers):
    pass
