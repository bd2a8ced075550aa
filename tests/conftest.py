import fcntl
import os
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import settings

from rollers.frame import stopped
from tests.browser.server import BUILT_FOR

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def loud_replays():
    """In play, a script that crashes on its replay only loses its choices. Here it must fail."""
    with patch.object(stopped, "OUTGROWN", ()):
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site, made once for all workers. TABLESIDE_TEST_SITE names a build to reuse."""
    if reused := os.environ.get("TABLESIDE_TEST_SITE"):
        return Path(reused).resolve()
    # Late, so that tests of the rules do not wait for MkDocs to load.
    from build_tools.site import build_site

    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    with (folder / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "site").exists():
            build_site(folder / "site", BUILT_FOR)
    return folder / "site"
