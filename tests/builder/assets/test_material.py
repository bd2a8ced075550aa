"""What the build keeps of Material's stylesheet."""

import re

import pytest

from build_tools.assets.material import trimmed


@pytest.mark.parametrize(
    ("css", "kept"),
    [
        (".md-header{top:0}", ""),
        (".md-nav a,.md-typeset a{color:red}", ".md-typeset a{color:red}"),
        (".md-typeset :is(p,ul){margin:.5em}", ".md-typeset :is(p,ul){margin:.5em}"),
        ("code:not(.focus-visible){top:0}", "code:not(.focus-visible){top:0}"),
        (".md-typeset table:not([class])+*{top:0}", ""),
        ("@media print{.md-nav{top:0}a{top:0}}", "@media print{a{top:0}}"),
        ("@media print{.md-nav{top:0}}@keyframes pulse{to{top:0}}", ""),
        (
            ":root{--nav:1;--icon:url('a;b,c')}.md-nav{top:var(--nav)}a{mask:var(--icon)}",
            ':root{--icon:url("a;b,c")}a{mask:var(--icon)}',
        ),
    ],
)
def test_material_keeps_only_what_a_page_can_use(css, kept):
    notice, *rules = trimmed(css).splitlines()
    assert "MIT" in notice
    assert "".join(rules) == kept


def test_the_stylesheet_styles_every_admonition_and_sets_every_variable_it_needs(site):
    css = (site / "assets/site.css").read_text(encoding="utf-8")
    pages = "".join(file.read_text(encoding="utf-8") for file in site.rglob("*.html"))
    kinds = set(re.findall(r'class="admonition (\w+)', pages))
    assert kinds
    assert not {kind for kind in kinds if f".admonition.{kind}" not in css}
    assert set(re.findall(r"var\((--md-[\w-]+)\)", css)) <= set(re.findall(r"(--[\w-]+):", css))
