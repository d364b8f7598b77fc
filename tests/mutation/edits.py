"""Every small way to break a source file."""

import ast
import copy
import re
from itertools import accumulate
from typing import NamedTuple

OPERATORS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mult,
    ast.BitOr: ast.BitAnd, ast.BitAnd: ast.BitOr,
}  # fmt: skip
NEAR_MISSES = {
    "min": "max", "max": "min", "any": "all", "all": "any",
    "is_awake": "is_about", "is_about": "is_awake", "_IN": "_ANY", "_OUT": "_ANY", "_ANY": "_OUT",
}  # fmt: skip
# These functions, classes and arguments hold no rule, but copying, advice or wording.
NO_RULES = {
    *("clone", "_copy"),
    *("suggestion", "stake", "branches", "chance_infected", "marker_risk", "Larva", "Mutated"),
    *("text", "purpose", "asks", "abbreviation", "short_title", "warning"),
    *("display", "prompts", "labels", "sentences", "pictures"),
}


class Edit(NamedTuple):
    path: str
    line: int
    start: int  # in bytes
    old: str
    new: str

    def applied_to(self, source):
        end = self.start + len(self.old.encode())
        return source[: self.start] + self.new.encode() + source[end:]

    def __str__(self):
        return f"{self.path}:{self.line}: {' '.join(self.old.split())}  ->  {self.new.strip()}"


def edits(path, source):
    """Each keeps the lines after it where they were."""
    starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
    if path.endswith(".toml"):
        for number, line in enumerate(source.splitlines()):
            for it in re.finditer(rb"(?<![\w\"/-])\d+(?![\w\"/-])", line.partition(b"#")[0]):
                start = starts[number] + it.start()
                yield Edit(path, number + 1, start, it[0].decode(), str(int(it[0]) + 1))
        return
    for node in _nodes(ast.parse(source)):
        for part, new in _changes(node):
            start = starts[part.lineno - 1] + part.col_offset
            old = source[start : starts[part.end_lineno - 1] + part.end_col_offset].decode()
            text, lines = new if isinstance(new, str) else ast.unparse(new), "\n" * old.count("\n")
            text = f"({text}{lines})" if isinstance(part, ast.expr) else text + lines
            yield Edit(path, part.lineno, start, old, text)


def _nodes(node):
    if isinstance(node, ast.Assert | ast.Raise | ast.JoinedStr):
        return
    if _is_no_rule(node):
        return
    yield node
    # A type changes nothing, and a wrong index or unpacking only crashes.
    idle = [getattr(node, it, None) for it in ("annotation", "returns", "slice", "target")]
    idle += getattr(node, "targets", ())
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Assign([ast.Tuple()], ast.Tuple(values)):
            children = values
    for child in children:
        if child not in idle:
            yield from _nodes(child)


def _is_no_rule(node):
    return (node.arg if isinstance(node, ast.keyword) else getattr(node, "name", None)) in NO_RULES


def _but(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _one_fewer(node, field):
    items = getattr(node, field)
    return [
        (node, _but(node, **{field: items[:i] + items[i + 1 :]}))
        for i, item in enumerate(items)
        if not _is_no_rule(item)
    ]


def _changes(node):
    """Pairs of a node and what replaces it."""
    match node:
        case ast.If(test) | ast.IfExp(test):
            if not re.fullmatch(r"\w+\.events is not None|TYPE_CHECKING", ast.unparse(test)):
                yield from [(test, "True"), (test, "False")]
        case ast.comprehension(ifs=tests):
            yield from [(test, "True") for test in tests]
        case ast.BoolOp():
            yield from _one_fewer(node, "values")
        case ast.UnaryOp(ast.Not(), operand):
            yield node, operand
        case ast.Compare(ops=ops):
            for i, op in enumerate(ops):
                if other := OPERATORS.get(type(op)):
                    yield node, _but(node, ops=[*ops[:i], other(), *ops[i + 1 :]])
        case ast.BinOp(op=op) if type(op) in OPERATORS:
            yield node, _but(node, op=OPERATORS[type(op)]())
            yield node, node.left
        case ast.Constant(bool(value)):
            yield node, str(not value)
        case ast.Constant(int(value)):
            yield node, str(value - 1 if value > 1 else value + 1)
        case ast.Name(name) if name in NEAR_MISSES:
            yield node, NEAR_MISSES[name]
        case ast.Attribute(attr=name) if name in NEAR_MISSES:
            yield node, _but(node, attr=NEAR_MISSES[name])
        case ast.Tuple([_, _, *_]) | ast.List([_, _, *_]):
            yield from _one_fewer(node, "elts")
        case ast.Call(ast.Attribute(attr="confide") as method, [seat, kind, *_], keywords):
            told = [ast.keyword("seat", seat), *keywords]
            yield node, ast.Call(_but(method, attr="tell"), [kind], told)
        case ast.Call(ast.Attribute(attr="push"), [_, _, *_] as steps):
            yield from _one_fewer(node, "args")
            for i in range(len(steps) - 1):
                yield node, _but(node, args=[*steps[:i], steps[i + 1], steps[i], *steps[i + 2 :]])
        case ast.Call(ast.Name(name)) if name[0].isupper():
            yield from _one_fewer(node, "keywords")
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Return(None) | ast.Continue():
            yield node, "pass"
        case ast.Assign([ast.Attribute() | ast.Subscript() | ast.Tuple([ast.Attribute(), *_])]):
            yield node, "pass"
