"""Takes the types out of the rollers before they are compiled, so that a roll needs no `typing`.

A module that uses more of `typing` than `runtime_types.py` stands in for is left as it is.
"""

import ast

STAND_IN = "runtime_types"
_STOOD_IN_FOR = {
    *("Any", "Concatenate", "Generic", "Literal", "NamedTuple", "ParamSpec", "TYPE_CHECKING"),
    *("TypeGuard", "TypeVar", "TypedDict", "Unpack", "cast"),
}


def erased(module: ast.Module) -> ast.Module:
    imports = [node for node in ast.walk(module) if isinstance(node, ast.Import | ast.ImportFrom)]
    if any(map(_needs_typing, imports)):
        return module
    _Eraser().visit(module)
    return ast.fix_missing_locations(module)


def _needs_typing(node: ast.Import | ast.ImportFrom) -> bool:
    if isinstance(node, ast.Import):
        return any(each.name == "typing" for each in node.names)
    return node.module == "typing" and any(
        each.asname or each.name not in _STOOD_IN_FOR for each in node.names
    )


class _Eraser(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        node.module = STAND_IN if node.module == "typing" else node.module
        return node

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        """Any other class keeps the annotations in its body, which a dataclass would read."""
        if any(ast.unparse(base) == "NamedTuple" for base in node.bases):
            fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
            node.body = [each for each in node.body if each not in fields] + _as_a_tuple(fields)
        return self.generic_visit(node)


def _as_a_tuple(fields: list[ast.AnnAssign]) -> list[ast.stmt]:
    names = [ast.unparse(each.target) for each in fields]
    parameters = (
        f"{name}={ast.unparse(each.value)}" if each.value else name
        for name, each in zip(names, fields, strict=True)
    )
    return ast.parse(
        f"__slots__ = ()\n"
        f"_fields = {tuple(names)!r}\n"
        f"def __new__(_cls, {', '.join(parameters)}):\n"
        f"    return _cls._new(_cls, ({''.join(f'{name},' for name in names)}))"
    ).body
