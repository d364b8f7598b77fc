"""QR codes of links, for a page and for the terminal."""

from io import BytesIO, StringIO

import segno

_MARGIN = 2


def svg(text: str) -> str:
    drawn = BytesIO()
    segno.make_qr(text).save(
        drawn, kind="svg", xmldecl=False, omitsize=True, light="#fff", nl=False, svgclass=None
    )
    return drawn.getvalue().decode()


def lines(text: str, coloured: bool) -> list[str]:
    """Two rows to a line. The light squares are the ink, as on a dark terminal."""
    code = StringIO()
    segno.make_qr(text).terminal(code, border=_MARGIN, compact=True)
    drawn = code.getvalue().splitlines()
    return [f"\x1b[97;40m{line}\x1b[0m" for line in drawn] if coloured else drawn
