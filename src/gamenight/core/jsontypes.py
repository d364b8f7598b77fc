"""The type of views, positions, records and house rules."""

from typing import Any

Json = dict[str, Any]
