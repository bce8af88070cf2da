import time

import pytest
from hypothesis import HealthCheck, settings

from life_widget.simulation.playback import clock

collect_ignore = ["browser/slow"]  # `make test-hosts` runs these

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def real_time():
    """Takes back the wire's Clock."""
    yield
    clock.time = time
