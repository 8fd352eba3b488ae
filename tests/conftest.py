import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

DATA_FOLDER = Path(os.environ["SEMPROJ_DATA"]).resolve() if os.getenv("SEMPROJ_DATA") else None


@pytest.fixture(scope="session")
def real_data():
    """The folder with the published ratings. SEMPROJ_REQUIRE_DATA makes its absence a failure."""
    if DATA_FOLDER is None or not (DATA_FOLDER / "ratings").is_dir():
        stop = pytest.fail if os.getenv("SEMPROJ_REQUIRE_DATA") else pytest.skip
        stop("needs the published ratings: set SEMPROJ_DATA to a folder that holds them")
    return DATA_FOLDER
