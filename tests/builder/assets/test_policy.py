import pytest

from build_tools.assets.policy import add_policy, policy_for
from build_tools.errors import BuildError

SCRIPT = "alert('Hello, world.');"
ITS_HASH = "'sha256-qznLcsROx4GACP2dm0UCKCzCG+HiZ1guq6ZZDob/Tng='"


def script_sources(html):
    rules = dict(rule.split(" ", 1) for rule in policy_for(html).split("; "))
    return rules["script-src"].split()


def test_an_inline_script_is_allowed_by_its_hash():
    sources = script_sources(f"<script>{SCRIPT}</script>")
    assert sources == ["'self'", "'wasm-unsafe-eval'", ITS_HASH]


def test_data_and_linked_scripts_need_no_hash():
    html = '<script type="application/json">{}</script><script src="a.js"></script>'
    assert script_sources(html) == ["'self'", "'wasm-unsafe-eval'"]


def test_every_built_page_has_its_policy_before_its_first_script(site):
    pages = list(site.rglob("*.html"))
    assert pages
    for page in pages:
        html = page.read_text(encoding="utf-8")
        assert html.index(policy_for(html)) < html.index("<script"), page


def test_a_page_with_no_place_for_a_policy_fails_the_build(tmp_path):
    (tmp_path / "bare.html").write_text("<p>Hello")
    with pytest.raises(BuildError, match=r"bare\.html"):
        add_policy(tmp_path)
