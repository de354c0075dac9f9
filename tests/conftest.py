"""Keeps every test off the real screen, the loudspeakers and the user's folders."""

import gc
import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

# The shared games hold a great many objects, which the collector would otherwise walk again and again.
gc.set_threshold(100_000, 20, 100)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share games or fixtures go to one process, so that these are made once."""
    for item in items:
        given = item.callspec.params if hasattr(item, "callspec") else {}
        case = given.get("case") or given.get("plain_case") or given.get("shipped_case")
        item.add_marker(pytest.mark.xdist_group(case.path.stem if hasattr(case, "path") else item.path.stem))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("FORLORN_HOPE_HOME", str(folder))
    return folder
