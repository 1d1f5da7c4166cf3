"""Settings shared by the tests and by the examples in docstrings."""

import pytest
from hypothesis import HealthCheck, settings

import tricktaking

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _docstrings_know_tt(doctest_namespace):
    doctest_namespace["tt"] = tricktaking
