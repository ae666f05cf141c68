import pytest
from hypothesis import settings

from training.benchmarks.server import running_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    """The real server with the shipped models; it has `.port` and `.url`."""
    with running_server() as running:
        yield running


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Keeps tests out of the user's own data folder."""
    monkeypatch.setenv("TEXTFORENSICS_HOME", str(tmp_path / "textforensics-home"))
