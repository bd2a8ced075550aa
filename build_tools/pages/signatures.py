"""The signatures and docstrings of the names that the manual lists as public."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from build_tools.project import CODE, CONTENT

_PAGE = CONTENT / "docs/manual/names.md"


def public_names() -> dict[str, list[str]]:
    """The manual's table: each module's names."""
    rows = re.findall(r"^\| `(rollers\.[\w.]+)` \|(.*)", _PAGE.read_text("utf-8"), re.MULTILINE)
    return {module: re.findall(r"`(\w+)`", names) for module, names in rows}


def signatures() -> str:
    """All of them, as Markdown."""
    return "\n\n".join(
        f"## {module} {{#{module.replace('.', '-')}}}\n\n"
        '<div class="signatures" markdown="1">\n\n'
        f"```python\n{code_of(module, names)}\n```\n\n</div>"
        for module, names in public_names().items()
    )


def code_of(module: str, names: Sequence[str]) -> str:
    path = CODE / module.replace(".", "/")
    files = sorted(path.glob("*.py")) or [path.with_suffix(".py")]
    found = dict(_definitions("".join(file.read_text(encoding="utf-8") for file in files)))
    return "\n\n".join(dict.fromkeys(found[name] for name in names))


def _definitions(source: str) -> Iterator[tuple[str, str]]:
    lines = source.splitlines()
    for node, after in pairwise([*ast.parse(source).body, ast.Pass()]):
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name, "\n".join(_outline(node, lines))
        elif isinstance(node, ast.Assign):
            last = after if isinstance(after, ast.Expr) else node
            text = "\n".join(lines[node.lineno - 1 : last.end_lineno])
            yield from ((name, text) for name in re.findall(r"\w+", ast.unparse(node.targets[0])))


def _outline(node: ast.ClassDef | ast.FunctionDef, lines: list[str]) -> Iterator[str]:
    """As it is written, without its bodies and its private parts."""
    first, start = node.body[0], node.lineno - len(node.decorator_list)
    described = isinstance(first, ast.Expr) and ast.get_docstring(node)
    yield from lines[start - 1 : first.end_lineno if described else first.lineno - 1]
    if isinstance(node, ast.FunctionDef) and not described:
        yield f"{' ' * first.col_offset}..."
    for each in node.body if isinstance(node, ast.ClassDef) else ():
        if isinstance(each, ast.AnnAssign):
            yield from lines[each.lineno - 1 : each.end_lineno]
        elif isinstance(each, ast.FunctionDef) and _is_public(each):
            yield from _outline(each, lines)


def _is_public(method: ast.FunctionDef) -> bool:
    plumbing = (ast.get_docstring(method) or "").startswith("For the frame")
    return not plumbing and not re.match(r"_(?!_(init|getitem|contains)__)", method.name)
