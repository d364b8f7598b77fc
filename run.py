"""Sets up .venv if needed, then starts gamenight. Needs nothing but Python.

    python3 run.py                  play in the browser
    python3 run.py test [ARGS]      run the tests; ARGS go to pytest
    python3 run.py compile          compile the engine, for faster bots and simulations
    python3 run.py ARGS             the same as `gamenight ARGS`; try --help

Python 2 must be able to parse this file, to be told that it is too old. The work is in launcher/.
It has no #! line, since Windows' `py` would follow that to the Microsoft Store's stub.
"""

import os
import sys

OLDEST = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST:
        sys.exit(
            "gamenight needs Python {0}.{1} or newer, and this is Python {2}.{3}.\n"
            "Install a newer one from https://www.python.org/downloads/ or your package manager,\n"
            "then name it: `python{0}.{1} run.py`, say, or on Windows `py -3 run.py`.".format(
                *(OLDEST + sys.version_info[:2])
            )
        )

    from pathlib import Path

    root = Path(__file__).resolve().parent
    sys.path.insert(0, os.fspath(root))  # `python -I` and PYTHONSAFEPATH leave it out

    from launcher.start import main

    sys.exit(main(root, sys.argv[1:]))
