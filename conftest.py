"""Settings shared by the tests and by the examples in docstrings."""

import os
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

import tricktaking

# Looking for examples in its docstrings would import it.
collect_ignore = [] if find_spec("pettingzoo") else ["src/tricktaking/adapters/pettingzoo.py"]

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


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _unskipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _unskipped((yield))


def _unskipped(report):
    """Where every tool should be installed, only absent outside data may skip a test."""
    excused = not os.environ.get("NO_MISSING_TOOLS") or "outside data" in str(report.longrepr)
    if report.skipped and not excused:
        report.outcome, report.longrepr = "failed", f"skipped: {report.longrepr}"
    return report
