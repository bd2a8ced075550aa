import pytest

from build_tools.runtime.bundle import FOLDER, add_runtime


@pytest.fixture(scope="session")
def runtime(tmp_path_factory):
    """The folder of Python that a site ships."""
    site = tmp_path_factory.mktemp("runtime")
    add_runtime(site)
    return site / FOLDER
