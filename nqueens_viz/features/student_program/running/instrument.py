"""Rewrite a syntax tree so that whatever may place a queen reports to a probe.

Each change wraps one expression in a call that returns its value. The program still calls its
functions directly, so the order of evaluation, frames and line numbers stay as they were.
"""

import ast
import builtins
from collections.abc import Callable
from typing import Any, TypeVar

from nqueens_viz.features.student_program.running.log import Log
from nqueens_viz.features.student_program.running.probes import (
    CallProbe,
    FirstBitProbe,
    GrowthProbe,
    UnionProbe,
)
from nqueens_viz.features.student_program.running.records import Site
from nqueens_viz.features.student_program.running.stores import StoreProbe

HOOKS = "__queens_hooks__"  # a builtin, so not in globals(); the final __ stops name mangling
GROWING_METHODS = frozenset({"append", "appendleft", "add", "insert", "extend"})
PLAIN_METHODS = frozenset(dir(str) + dir(list) + dir(dict) + dir(set))
LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
BLOCKS = (ast.For, ast.While, ast.If, ast.With, ast.Try, ast.Match, ast.ClassDef)
NOT_RUN = ("annotation", "returns", "pattern", "type_params")  # fields that must stay as written

Hook = Callable[..., Any]
Tree = TypeVar("Tree", bound=ast.AST)


class Instrumenter:
    def __init__(self, tree: ast.Module, log: Log) -> None:
        self.log = log
        self.hooks: list[Hook] = []  # the rewritten tree finds this list under the name HOOKS
        self.families: dict[str, int] = {}
        self.around: list[ast.AST] = []  # the nodes that enclose the current one
        self.defined: set[str] = set()
        self.recursive: set[ast.AST] = set()
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                self.defined.add(node.name)
                if node.name in map(_called_name, ast.walk(node)):
                    self.recursive.add(node)

    def rewrite(self, node: Tree) -> Tree:
        self._rewrite_parts(node)
        return ast.fix_missing_locations(node)

    def _rewrite_parts(self, node: ast.AST) -> None:
        self.around.append(node)
        for name, part in ast.iter_fields(node):
            if name in NOT_RUN:
                continue
            if isinstance(part, list):
                part[:] = [new for old in part for new in self._replacements(old)]
            elif isinstance(part, ast.AST):
                setattr(node, name, self._replacements(part)[0])
        self.around.pop()

    def _replacements(self, node: object) -> list[object]:
        if not isinstance(node, ast.AST):
            return [node]
        is_growth = isinstance(node, ast.expr) and self._may_grow_a_node(node)
        self._rewrite_parts(node)
        match node:
            case ast.Subscript(ctx=ast.Store()):
                self._watch_store(node)
            case ast.Call():
                return [self._watch_call(node)]
            case ast.BinOp() if _may_add_a_bit(node.op, node.right):
                probe = UnionProbe(self.log, self._site(node))
                node.left = self._wrap(probe.left, node.left)
                node.right = self._wrap(probe.right, node.right)
            case ast.AugAssign(target=ast.Name(id=name)):
                return self._watch_update(node, name)
            case ast.BinOp(op=ast.LShift()) if is_growth:
                return [self._wrap(FirstBitProbe(self.log, self._site(node)).made, node)]
            case ast.expr() if is_growth:
                growth = GrowthProbe(self.log, self._site(node), _is_prepending(node))
                return [self._wrap(growth.made, node)]
        return [node]

    def _may_grow_a_node(self, node: ast.expr) -> bool:
        """Return whether code is like `queens + [c]`, `(*queens, c)`, or a starting `[c]`."""
        if isinstance(self.around[-1], ast.BinOp | ast.Compare | ast.Subscript | ast.AugAssign):
            return False
        match node:
            case ast.BinOp(op=ast.Add() | ast.LShift(), right=ast.Constant(value=int())):
                return False
            case ast.BinOp(op=ast.Add()) | ast.BinOp(op=ast.LShift(), left=ast.Constant(value=1)):
                return True
            case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
                has_star = any(isinstance(item, ast.Starred) for item in node.elts)
                return len(node.elts) == 1 or has_star
            case ast.Dict():
                return None in node.keys
        return False

    def _watch_store(self, target: ast.Subscript) -> None:
        holder = target.value
        probe = StoreProbe(self.log, self._site(target, ast.dump(holder)))
        if isinstance(holder, ast.Subscript) and not isinstance(holder.slice, ast.Slice):
            target.value = self._wrap(probe.row_of, holder.value, holder.slice)
        else:
            target.value = self._wrap(probe.holder, holder)

    def _watch_update(self, node: ast.AugAssign, name: str) -> list[object]:
        variable = ast.copy_location(ast.Name(name, ast.Load()), node.target)
        if _may_add_a_bit(node.op, node.value):
            union = UnionProbe(self.log, self._site(node))
            node.value = self._wrap(union.both, variable, node.value)
        elif isinstance(node.op, ast.Add) and not isinstance(node.value, ast.Constant):
            growth = GrowthProbe(self.log, self._site(node), is_prepending=False)
            return [node, ast.copy_location(ast.Expr(self._wrap(growth.made, variable)), node)]
        return [node]

    def _watch_call(self, call: ast.Call) -> ast.expr:
        name, function = _called_name(call), call.func
        if isinstance(function, ast.Attribute):
            if name in GROWING_METHODS:
                store = StoreProbe(self.log, self._site(call))
                function.value = self._wrap(store.growing, function.value)
            is_plain = name in PLAIN_METHODS
        else:
            is_plain = hasattr(builtins, name)
        places = [at for at, each in enumerate(call.args) if not isinstance(each, ast.Starred)]
        keywords = [each for each in call.keywords if each.arg]
        if (is_plain and name not in self.defined) or not (places or keywords):
            return call
        probe = CallProbe(self.log, self._site(call), len(places) + len(keywords))
        hooks = iter(probe.hooks())
        for at in places:
            call.args[at] = self._wrap(next(hooks), call.args[at])
        for keyword in keywords:
            keyword.value = self._wrap(next(hooks), keyword.value)
        is_new_object = name[:1].isupper()  # by Python's custom, a class
        return self._wrap(probe.made, call) if is_new_object else call

    def _wrap(self, hook: Hook, *values: ast.expr) -> ast.expr:
        self.hooks.append(hook)
        number = ast.Constant(len(self.hooks) - 1)
        function = ast.Subscript(ast.Name(HOOKS, ast.Load()), number, ast.Load())
        return ast.copy_location(ast.Call(function, list(values), []), values[0])

    def _site(self, node: ast.expr | ast.stmt, stored_to: str = "") -> Site:
        whole = node
        is_in_loop = is_recursive = False
        for outer in reversed(self.around):
            if isinstance(outer, ast.FunctionDef):
                is_recursive = outer in self.recursive
                break
            is_in_loop = is_in_loop or isinstance(outer, LOOPS)
            if isinstance(outer, ast.expr | ast.stmt) and not isinstance(outer, BLOCKS):
                whole = outer
        family = self.families.setdefault(stored_to, len(self.families) + 1) if stored_to else 0
        last_line = whole.end_lineno or whole.lineno
        return Site(node.lineno, whole.lineno, last_line, family, is_in_loop, is_recursive)


def _called_name(node: ast.AST) -> str:
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return ""


def _may_add_a_bit(operator: ast.operator, right: ast.expr) -> bool:
    is_shift = isinstance(right, ast.BinOp) and isinstance(right.op, ast.LShift)
    is_sum = isinstance(operator, ast.Add) and is_shift
    return is_sum or isinstance(operator, ast.BitOr | ast.BitXor)


def _is_prepending(node: ast.expr) -> bool:
    match node:
        case ast.BinOp(left=ast.List(elts=[_]) | ast.Tuple(elts=[_])):
            return True
        case ast.List(elts=[_, ast.Starred()]) | ast.Tuple(elts=[_, ast.Starred()]):
            return True
    return False
