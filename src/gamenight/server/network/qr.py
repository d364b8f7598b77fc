"""QR codes of links, for a page and for the terminal."""

from io import BytesIO

import segno

_MARGIN = 2
_HALVES = " ▄▀█"


def svg(text: str) -> str:
    drawn = BytesIO()
    segno.make_qr(text).save(
        drawn, kind="svg", xmldecl=False, omitsize=True, light="#fff", nl=False, svgclass=None
    )
    return drawn.getvalue().decode()


def lines(text: str, coloured: bool) -> list[str]:
    """Two rows to a line. The light squares are the ink, as on a dark terminal."""
    light = [[not it for it in row] for row in segno.make_qr(text).matrix_iter(border=_MARGIN)]
    light.append([True] * len(light[0]))  # a code has an odd number of rows
    drawn = [
        "".join(_HALVES[2 * above + below] for above, below in zip(upper, lower, strict=True))
        for upper, lower in zip(light[::2], light[1::2], strict=True)
    ]
    return [f"\x1b[97;40m{line}\x1b[0m" for line in drawn] if coloured else drawn
