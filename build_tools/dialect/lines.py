"""What the plugins share: the line under a block rule, and a token's line in the source."""

from markdown_it.rules_block import StateBlock
from markdown_it.token import Token
from markdown_it.utils import EnvType


def text_at(state: StateBlock, line: int) -> str:
    """A line without its indent, or "" if that makes it code."""
    if state.is_code_block(line):
        return ""
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()


def source_line(token: Token, env: EnvType, further: int = 0) -> str:
    lines = env["lines"]
    return str(lines[min((token.map[0] if token.map else 0) + further, len(lines) - 1)])
