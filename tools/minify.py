"""Smaller files for the built site."""

import ast
import io
import re
import subprocess
import tokenize
from collections.abc import Iterator
from pathlib import Path

from tools.shell import PACKAGES, Failure, program


def minify_web(file: Path, *flags: str) -> bytes:
    """JavaScript or CSS, through esbuild."""
    esbuild = PACKAGES / "esbuild" / "bin" / "esbuild"
    # Its full CSS minifier breaks calc(): it turns `x * 0.25s` into `x / 4s`.
    level = "--minify-whitespace" if file.suffix == ".css" else "--minify"
    command = (program("node"), str(esbuild), str(file), level, "--charset=utf8", *flags)
    result = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if result.returncode:
        raise Failure(f"{file.name} could not be built; the reason is above.")
    return result.stdout


def minify_python(source: str) -> str:
    """Drop comments, docstrings and types. Line numbers stay, for tracebacks."""
    try:
        tree = ast.parse(source)
    except SyntaxError:
        return source  # the browser's console will say what is wrong, and where
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for row, start, end in sorted(_annotations(tree), reverse=True):
        line = lines[row - 1].encode()  # the tree counts columns in bytes
        head = re.sub(rb"\s*(:|->)\s*$", b"", line[:start])
        if head != line[:start]:  # not, for example, one in brackets
            lines[row - 1] = (head + line[end:]).decode()
    for parent in ast.walk(tree):
        if isinstance(parent, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            for node in filter(_is_for_readers, parent.body):
                first, last = node.lineno - 1, node.end_lineno or node.lineno
                lines[first:last] = [""] * (last - first)
                if len(parent.body) == 1:
                    lines[first] = " " * node.col_offset + "pass"
    return "\n".join(lines)


def _annotations(tree: ast.AST) -> Iterator[tuple[int, int, int]]:
    """The row and columns of each annotation that is on one line and can be left out."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.arg(annotation=ast.expr() as found)
                | ast.AnnAssign(annotation=found, value=ast.expr())
                | ast.FunctionDef(returns=ast.expr() as found)
                | ast.AsyncFunctionDef(returns=ast.expr() as found)
            ) if found.lineno == found.end_lineno and found.end_col_offset:
                yield found.lineno, found.col_offset, found.end_col_offset


def _is_for_readers(node: ast.stmt) -> bool:
    match node:
        case ast.Expr(ast.Constant(str())):
            return True
        case ast.If(ast.Name("TYPE_CHECKING")) | ast.Assign([ast.Name("TYPE_CHECKING")]):
            return True
    return False
