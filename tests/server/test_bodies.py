import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gamenight import GamenightError
from gamenight.server import limits
from gamenight.server.http.bodies import check_depth


@given(st.lists(st.text('[]{}"\\é', max_size=8), min_size=1, max_size=4))
def test_only_brackets_outside_strings_count_as_nesting(texts):
    value = texts
    for _ in range(limits.JSON_DEPTH - 1):
        value = {texts[0]: texts[-1], "inner": value}
    check_depth(json.dumps(value).encode())
    with pytest.raises(GamenightError, match="nested up to"):
        check_depth(json.dumps([*texts, value]).encode())
