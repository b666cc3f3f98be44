"""Smaller files for the built site, which the oldest supported browsers can read."""

import ast
import io
import re
import subprocess
import tokenize
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.shell import TOOLS, Failure, fingerprint, kept, program

Position = tuple[int, int]  # row from 1, column in bytes, as the syntax tree counts

_SCRIPT = TOOLS / "minify.js"
MINIFIERS = (Path(__file__), _SCRIPT, TOOLS / "browsers.js", TOOLS / "package-lock.json")
_VERSION = fingerprint(MINIFIERS).encode()


def minify_js(file: Path) -> bytes:
    return _lowered(file)


def minify_css(file: Path) -> bytes:
    """With its imports. Nesting, `light-dark()` and media ranges become older CSS."""
    return _lowered(file)


def _lowered(file: Path) -> bytes:
    source = file.read_bytes()
    if b"@import" in source:  # then it is not all of its input
        return _run_script(file)
    return kept(_VERSION + file.name.encode() + source, lambda: _run_script(file))


def _run_script(file: Path) -> bytes:
    command = (program("node"), _SCRIPT, file)
    result = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if result.returncode:
        raise Failure(f"{file.name} could not be built; the reason is above.")
    return result.stdout


def minify_python(source: str, name: str = "the source") -> str:
    """Drop comments, docstrings, types and spaces. Line numbers stay, for tracebacks."""
    return kept(_VERSION + source.encode(), lambda: _shrink(source, name).encode()).decode()


def _shrink(source: str, name: str) -> str:
    try:
        lines = [line.encode() for line in _without_comments(source)]
        for start, end, text in sorted(_cuts(ast.parse(source), lines), reverse=True):
            head, tail = lines[start[0] - 1][: start[1]], lines[end[0] - 1][end[1] :]
            gap = [b""] * (end[0] - start[0])
            lines[start[0] - 1 : end[0]] = [(head + text + tail).rstrip(), *gap]
        small = _without_spaces(b"\n".join(lines).decode())
        compile(small, name, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except (SyntaxError, tokenize.TokenError) as error:
        raise Failure(f"{name} could not be built: {error}") from None
    return small


def _without_comments(source: str) -> list[str]:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    return lines


def _without_spaces(source: str) -> str:
    """One space for each level of indentation, and one between tokens that would run together."""
    lines = source.split("\n")
    gaps, depth, open_strings = [], 0, 0
    before: tokenize.TokenInfo | None = None  # the last token of this statement
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind, (row, column) = tokenize.tok_name[token.type], token.start
        depth += (kind == "INDENT") - (kind == "DEDENT")
        if kind in ("INDENT", "DEDENT", "NL", "NEWLINE", "ENDMARKER"):
            before = None if kind == "NEWLINE" else before
            continue
        if not before:
            gaps.append((row, 0, column, " " * depth))
        elif before.end[0] == row and not open_strings:
            needs_space = before.type != tokenize.OP and token.type != tokenize.OP
            gaps.append((row, before.end[1], column, " " * needs_space))
        elif not open_strings and not lines[row - 2].endswith("\\"):
            gaps.append((row, 0, column, ""))
        open_strings += kind.endswith("STRING_START") - kind.endswith("STRING_END")  # Python 3.12
        before = token
    for row, start, end, gap in reversed(gaps):
        lines[row - 1] = lines[row - 1][:start] + gap + lines[row - 1][end:]
    small = "\n".join(lines)
    if ast.dump(ast.parse(small)) != ast.dump(ast.parse(source)):
        raise SyntaxError("taking out its spaces changed its meaning")
    return small


def _cuts(node: ast.AST, lines: list[bytes]) -> Iterator[tuple[Position, Position, bytes]]:
    """Each stretch that can go, and what must stand in for it."""
    match node:
        case (
            ast.arg(annotation=ast.expr() as found)
            | ast.AnnAssign(annotation=found, value=ast.expr())
            | ast.FunctionDef(returns=ast.expr() as found)
            | ast.AsyncFunctionDef(returns=ast.expr() as found)
        ):
            start, end = _span(found)
            mark = re.search(rb"\s*(:|->)\s*$", lines[start[0] - 1][: start[1]])
            if mark and start[0] == end[0]:  # not, for example, one in brackets
                yield (start[0], mark.start()), end, b""
    for child in ast.iter_child_nodes(node):
        if _is_for_readers(child):
            start, end = _span(child)
            before, after = lines[start[0] - 1][: start[1]], lines[end[0] - 1][end[1] :]
            has_company = any(not _is_for_readers(each) for each in _block_of(child, node))
            is_on_its_own_lines = not (before + after).strip()
            yield start, end, b"" if has_company and is_on_its_own_lines else b"pass"
        elif isinstance(child, ast.Name) and child.id == "TYPE_CHECKING":
            yield *_span(child), b"False"
        else:
            yield from _cuts(child, lines)


def _span(node: Any) -> tuple[Position, Position]:
    return (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)


def _block_of(statement: ast.AST, parent: ast.AST) -> list[ast.AST]:
    blocks = (value for _, value in ast.iter_fields(parent) if isinstance(value, list))
    return next(block for block in blocks if statement in block)


def _is_for_readers(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())) | ast.Assign([ast.Name("TYPE_CHECKING")]):
            return True
        case ast.If(ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
    return False
