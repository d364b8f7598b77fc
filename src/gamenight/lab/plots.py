"""Histograms and boards, as SVG to put inside a page. They take their colours from its CSS."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from io import StringIO
from math import ceil
from typing import Any, Final

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator, PercentFormatter

from gamenight.core.definition.analyst import Heat
from gamenight.lab import findings

# Matplotlib needs real colours, so these stand in for the page's variables.
_COLOURS: Final = {"a": "#000001", "b": "#000002", "soft": "#000003", "line": "#000004"}
_CENTRED: Final[dict[str, Any]] = {"ha": "center", "va": "center"}
_MOST_BARS: Final = 36
_LONGEST_TICK: Final = 14
_WIDTH: Final = 5.2  # inches, of which a point is about a pixel and a third on the page
_STYLE: Final = matplotlib.RcParams(
    {
        "svg.fonttype": "none",
        "svg.hashsalt": "gamenight",  # or ids differ from run to run
        "font.size": 11,
        "text.color": _COLOURS["soft"],
        "text.parse_math": False,
        "axes.labelcolor": _COLOURS["soft"],
        "axes.edgecolor": _COLOURS["line"],
        "axes.axisbelow": True,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.spines.left": False,
        "grid.color": _COLOURS["line"],
        "xtick.color": _COLOURS["line"],
        "xtick.labelcolor": _COLOURS["soft"],
        "ytick.labelcolor": _COLOURS["soft"],
        "ytick.left": False,
    }
)


def bins(histograms: Sequence[Counter[int]]) -> list[range]:
    """Bins of one round width, the same for every rule set."""
    values = [value for histogram in histograms for value in histogram]
    least, most = min(values), max(values)
    wanted = ceil((most - least + 1) / _MOST_BARS)
    steps = (step * 10**power for power in range(len(str(wanted)) + 1) for step in (1, 2, 5))
    width = next(step for step in steps if step >= wanted)
    return [range(low, low + width) for low in range(least - least % width, most + 1, width)]


def binned(histogram: Counter[int], spans: Sequence[range]) -> list[float]:
    """Each bin's share."""
    counts = [sum(n for value, n in histogram.items() if value in span) for span in spans]
    return [count / max(1, histogram.total()) for count in counts]


def histogram_svg(histograms: Sequence[Counter[int]], unit: str) -> str:
    """The first is drawn as bars, and a second as an outline, so colour is not needed."""
    spans = bins(histograms)
    edges = np.array([*(span.start for span in spans), spans[-1].stop]) - 0.5
    with matplotlib.rc_context(_STYLE):
        figure = Figure((_WIDTH, 2.5), layout="constrained")
        axes = figure.subplots()
        middles, width = (edges[1:] + edges[:-1]) / 2, len(spans[0])
        axes.bar(middles, binned(histograms[0], spans), 0.86 * width, color=_COLOURS["a"])
        for other in histograms[1:]:
            axes.stairs(binned(other, spans), edges, color=_COLOURS["b"], linewidth=2.2, zorder=3)
        margin = max(0.5, (8 - len(spans)) / 2) * width  # a few bars must not fill the plot
        axes.set_xlim(edges[0] - margin, edges[-1] + margin)
        axes.set_xlabel(unit)
        axes.grid(axis="y")
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        return _svg(figure)


def sweep_svg(key: str, values: Sequence[str], figures: Sequence[findings.Figure | None]) -> str:
    """Numbers are joined by a line, to scale. Other values stand side by side."""
    is_scale = all(re.fullmatch(r"-?[0-9]{1,9}", it) for it in values)
    places = [int(it) for it in values] if is_scale else list(range(len(values)))
    points = sorted(
        [(at, it) for at, it in zip(places, figures, strict=True) if it], key=lambda it: it[0]
    )
    with matplotlib.rc_context(_STYLE):
        figure = Figure((_WIDTH, 2.8), layout="constrained")
        axes = figure.subplots()
        for at, it in points:
            axes.vlines(at, *(it.interval or (it.value, it.value)), color=_COLOURS["soft"])
        xs, ys = [at for at, _ in points], [it.value for _, it in points]
        axes.plot(xs, ys, "o-" if is_scale else "o", color=_COLOURS["a"], linewidth=2.2, zorder=3)
        labels = [
            it if len(it) <= _LONGEST_TICK else it[: _LONGEST_TICK - 1] + "…" for it in values
        ]
        is_crowded = sum(map(len, labels)) > 3 * _LONGEST_TICK
        slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
        axes.set_xticks(places, labels, **slant)
        axes.margins(x=0.08 if is_scale else 0.3, y=0.1)
        axes.set_xlabel(key)
        axes.grid(axis="y")
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        if any(it.is_share for _, it in points):
            axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
            axes.set_ylim(0, min(1.02, axes.get_ylim()[1]))
        return _svg(figure)


def board_svg(chart: Heat, shares: Mapping[str, float], most: float) -> str:
    """`most` is the darkest share, so that two boards can have one scale."""
    grid, shades = chart.grid, matplotlib.colormaps["Blues"]
    side = min(0.56, (_WIDTH - 0.4) / grid.width)
    size = side * 24
    with matplotlib.rc_context(_STYLE):
        figure = Figure((side * grid.width + 0.4, side * grid.height + 0.3), layout="constrained")
        axes = figure.subplots()
        for square, name in enumerate(grid.names):
            y, x = divmod(square, grid.width)
            share, mark = shares.get(name), chart.marks.get(name)
            colour = _COLOURS["soft"]
            if share is None:
                look: dict[str, Any] = {"fill": False, "color": _COLOURS["line"], "linestyle": ":"}
            else:
                depth = 0.08 + 0.92 * share / most
                colour = "#ffffff" if depth > 0.69 else "#10141f"
                look = {"facecolor": shades(depth)}
                number = f"{share * 100:.1f}"
                axes.text(x, y + 0.12 * bool(mark), number, color=colour, size=size, **_CENTRED)
            axes.add_patch(Rectangle((x - 0.47, y - 0.47), 0.94, 0.94, **look))
            if mark:
                at = y - 0.26 * (share is not None)
                axes.text(x, at, mark, color=colour, size=size * 0.66, weight="bold", **_CENTRED)
        axes.set(xlim=(-0.5, grid.width - 0.5), ylim=(-0.5, grid.height - 0.5), aspect="equal")
        axes.set_xticks(range(grid.width), [name[0] for name in grid.names[: grid.width]])
        axes.set_yticks(range(grid.height), [name[1:] for name in grid.names[:: grid.width]])
        axes.tick_params(length=0)
        axes.spines["bottom"].set_visible(False)
        return _svg(figure)


def _svg(figure: Figure) -> str:
    file = StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(file, format="svg", transparent=True, metadata=no_metadata)
    text = file.getvalue()
    text = text[text.index("<svg") :]
    # In a page, its style would apply to everything, and its groups' ids would repeat.
    text = re.sub(r'<style.*?</style>|(?<=<g) id="[^"]*"| xmlns\S*="[^"]*"', "", text, flags=re.S)
    text = re.sub(r"font-family: [^;\"]*;?", "", text)
    for name, stand_in in _COLOURS.items():
        text = text.replace(stand_in, f"var(--{name})")
    return text
