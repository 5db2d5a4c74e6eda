import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def public_data():
    """The folder of public data, which is other people's work and not in the repository."""
    folder = os.environ.get("RECIPE_TEST_DATA")
    if not folder:
        pytest.skip("RECIPE_TEST_DATA does not name the folder of public data")
    return Path(folder)
