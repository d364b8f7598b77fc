import sys

import pytest

from gamenight.core.extras import require_extra


def test_a_missing_extra_says_what_to_install(monkeypatch):
    require_extra("lab", "A report", "json", "csv")
    monkeypatch.setitem(sys.modules, "csv", None)
    with pytest.raises(ImportError, match=r'^A report needs csv.*: pip install "\.\[lab\]"$'):
        require_extra("lab", "A report", "json", "csv")
