"""From a wheel in a clean environment to an author's game on a phone with no signal."""

import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from build_tools.project import CODE
from rollers.games import game_ids
from tests.browser.seat import Seat
from tests.browser.storing import store_site
from tests.builder.checkout import contents, make_wheel, run

pytestmark = pytest.mark.installs


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("author")
    env, project, wheel = home / "env", home / "salt-road", make_wheel(home / "dist")
    subprocess.run([sys.executable, "-m", "venv", env], check=True)
    subprocess.run([env / "bin/pip", "install", "--quiet", wheel], check=True)
    installed = contents(env)
    for folder, line in [
        (home, "tableside new salt-road --python"),
        (project, "python -m unittest discover tests"),
        (project, "tableside build --out site"),
    ]:
        program, *arguments = line.split()
        settings = {"PYTHONPATH": "", "TABLESIDE_CACHE": str(home / "cache")}
        done = run(*arguments, cwd=folder, command=[env / "bin" / program], **settings)
        assert done.returncode == 0, done.stderr
    assert contents(env) == installed
    requirement = (project / "requirements.txt").read_text().splitlines()[-1]
    packed = [ZipFile(each).namelist() for each in (project / requirement, wheel)]
    assert sorted(packed[0]) == sorted(packed[1])
    for name in (".gitignore", ".github/workflows/pages.yml"):
        assert (project / name).read_bytes() == (CODE / "template" / name).read_bytes()
    return project / "site"


def test_a_keeper_takes_a_seat_rolls_reloads_and_rolls_offline(storing_page, server, site):
    page = storing_page
    store_site(page, server)
    assert [name for name in contents(site) if any(game in name for game in game_ids())] == []
    expect(page).to_have_title("Salt Road")
    expect(page.locator(".game-name")).to_have_text(["Salt Road"])
    keeper = Seat(page, "salt-road").take("player", "Ada").use_real_dice().go(1, 1, 1)
    assert (keeper.outcome, keeper.meters["Warmth"]) == ("soaked", "2 of 3")
    assert keeper.restart().meters["Warmth"] == "2 of 3"
    server.stop()
    assert keeper.restart().go(6, 6, 2).outcome == "done"
    assert page.locator("html").get_attribute("data-interpreter") == "lean"
