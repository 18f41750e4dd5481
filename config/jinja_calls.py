"""Cheaper calls and output in templates. A move makes some eighty, and prints 200 values."""

# ruff: noqa: N802 (Jinja names its visitors after its nodes)

import operator
import zlib
from functools import lru_cache
from pathlib import Path

import markupsafe
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.visitor import NodeTransformer

FILTERS = {"call": operator.call}

# Jinja compiles a template again when it changes, but would not when this file does.
CACHE_FILES = f"%s.{zlib.crc32(Path(__file__).read_bytes())}.cache"


class DirectCalls(NodeTransformer):
    """Turns `f(x)` into `f | call(x)`, which Jinja runs without asking if `f` wants the context.

    So a filter can use `pass_context`, but a function cannot.
    """

    def visit_Call(self, call: nodes.Call) -> nodes.Node:
        self.generic_visit(call)
        arguments = call.args, call.kwargs, call.dyn_args, call.dyn_kwargs
        return nodes.Filter(
            call.node, "call", *arguments, lineno=call.lineno, environment=call.environment
        )

    def visit_CallBlock(self, block: nodes.CallBlock) -> nodes.Node:
        """Its own call stays, since Jinja must add `caller` to it."""
        block.body = [self.visit(statement) for statement in block.body]
        return block


# Most of what is printed has been printed before. The limit on length bounds the memory.
LONGEST_REMEMBERED = 120
_escape_remembered = lru_cache(4096)(markupsafe.escape)


def escape(value: object) -> str:
    """For output, which is only joined. MarkupSafe's would copy each piece of markup first."""
    if type(value) is markupsafe.Markup:
        return value
    if type(value) is str and len(value) <= LONGEST_REMEMBERED:
        return _escape_remembered(value)
    return str(value) if type(value) is int else markupsafe.escape(value)


class DirectOutput(CodeGenerator):
    """Compiles a template to print with that `escape`."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")
