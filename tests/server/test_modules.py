"""Joining the browser's modules. `tests/browser/test_starting.py` runs the result."""

import pytest

from gamenight.core.errors import GamenightError
from gamenight.server.http import code, modules


def test_each_module_comes_once_and_after_all_that_it_imports():
    files = {
        "/a/top.js": 'import { x } from "./left.js";\nimport {\n  y,\n} from "../b/right.js";',
        "/a/left.js": 'import * as all from "/b/base.js";',
        "/b/right.js": 'import { z } from "./base.js";',
        "/b/base.js": '/** @import {T} from "./types.js" */',
    }
    order = ["/b/base.js", "/a/left.js", "/b/right.js", "/a/top.js"]
    assert modules.in_order("/a/top.js", files.get) == order


def test_comments_are_left_out_and_text_that_looks_like_one_is_not():
    kept = "const a = `\n// one\n`;\n/** @type {A} */ (a).b = 1;\nconst c = '/* two */';\n"
    source = f"// It has a ` in it.\n/**\n * @param a\n */\n{kept}  // The end.\n"
    assert f"{{\n{kept}\nreturn" in modules.joined("/a.js", {"/a.js": source}.get, "")


def test_a_circle_of_imports_is_refused():
    files = {"/a.js": 'import { b } from "./b.js";', "/b.js": 'import { a } from "./a.js";'}
    with pytest.raises(GamenightError, match=r"/a\.js and /b\.js import each other"):
        modules.joined("/a.js", files.get, "")


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        'export { a } from "./b.js";',
        'export * from "./b.js";',
        "export const { a, b } = pair;",
        'import b from "./b.js";',
        'import "./b.js";',
    ],
)
def test_a_form_that_would_not_work_the_same_is_refused_by_name(line):
    with pytest.raises(GamenightError, match=r"/a\.js cannot be joined") as refusal:
        modules.joined("/a.js", {"/a.js": line}.get, "")
    assert line in str(refusal.value)


def test_every_module_that_we_ship_can_be_joined():
    current = code.as_on_disk()
    for address in current.files:
        if address.endswith(".js") and not address.endswith(("types.js", ".es5.js")):
            assert f'gamenightModules["{address}"] ??=' in current.text(address)
