"""The two sides of the board."""

from typing import Final

from gamenight.games.nemesis.engine.ship import Ship

# Each row is a room: its number, its set of tiles or - for a printed room, where its exits 1 to 4
# lead, and its place on a 1316 × 899 drawing.
# T, R and B are technical networks; a letter after a number tells twin corridors apart.
_BASIC: Final = """
     1  -  3   3   2   4     90 437
     2  1  T   T   1   6    303 183
     3  1  1   1   7   7    266 440
     4  1  8   T   T   1    303 697
     5  1  10  10  6   T    537  98
     6  2  7   11  5   2    563 276
     7  2  6   8   3   3    436 441
     8  2  4   7   11  9    563 602
     9  1  12  12  T   8    537 791
    10  1  5   5   13  13   744 140
    11  -  15  6   8   14   705 441
    12  1  9   9   16  16   744 740
    13  1  14  19  10  10   972 167
    14  2  13  17  T   11   875 330
    15  2  11  16  18  T    875 548
    16  1  21  15  12  12   968 713
    17  1  19  14  20  20  1056 323
    18  1  20  20  15  21  1056 558
    19  -  17  13  T   T   1192 175
    20  -  18  18  17  17  1197 437
    21  -  16  T   T   18  1192 700
"""
_ALTERNATIVE: Final = """
     1  2  2   2   4   R    114 133
     2  -  1   1   3   3    115 440
     3  2  B   6   2   2    114 745
     4  2  7   10  1   5    294 229
     5  2  8a  8b  6   4    256 441
     6  2  12  3   5   9    294 651
     7  -  4   R   R   B    435  88
     8  -  5a  5b  10  12   450 437
     9  -  B   B   R   6    435 788
    10  1  R   4   8   14   671 194
    11  1  R   B   13a 13b  601 440
    12  1  6   B   16  8    671 687
    13  1  14  16  11a 11b  811 440
    14  1  13  15  17  10   949 168
    15  1  16  14  19  19   986 440
    16  1  15  13  12  21   949 713
    17  1  18a 18a 14  18b 1160 106
    18  -  17a 17a R   17b 1187 320
    19  -  R   B   15  15  1195 437
    20  -  21b 21a 21a B   1187 562
    21  1  20b 20a 20a 16  1160 775
"""

SHIPS: Final = {"basic": Ship(_BASIC), "alternative": Ship(_ALTERNATIVE)}
