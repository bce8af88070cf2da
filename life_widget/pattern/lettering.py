"""Text drawn in cells."""

import re
import unicodedata
from itertools import pairwise

import numpy as np

from life_widget.arguments import whole
from life_widget.cells.arrays import Box
from life_widget.cells.points import Points, check_population
from life_widget.errors import LifeError, quoted

FONT_HEIGHT, LOWEST, HIGHEST = 7, 5, 500
_BASELINE = FONT_HEIGHT - 1
_PLAIN = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2010\u2013\u2014\u2764\t", "''\"\"---♥ ", "\ufe0f"
)
_WITH_ACCENTS = re.compile(r".[\u0300-\u036f]*")
_DOTLESS = {"i": "\u0131", "j": "\u0237"}

Stroke = list[tuple[int, int]]  # (x, y) in the font's units


def lettering(text: object, height: object) -> Points:
    """The text's lines, centred one under another."""
    if not isinstance(text, str) or not text.strip():
        raise LifeError(f'lettering takes some text, such as "Ada", not {quoted(text)}.')
    height = whole(height, "height", LOWEST)
    if height > HIGHEST:
        raise LifeError(f"height must be at most {HIGHEST}, not {height:,}.")
    pen = round(height / FONT_HEIGHT)
    check_population(len(text) * height * pen)  # a cheap first check: each letter has a stroke
    # Below the font's own height, small letters would be blots.
    text, font = (text.upper(), LOW_LETTERS) if height < FONT_HEIGHT else (text, LETTERS)
    text = unicodedata.normalize("NFKC", text.translate(_PLAIN))
    lines = [_WITH_ACCENTS.findall(line.strip()) for line in text.splitlines()]
    used = dict.fromkeys(each for line in lines for each in line if each != " ")
    drawn = {each: _drawn(_strokes(each, font), height, pen) for each in used}
    check_population(sum(drawn[each].population for line in lines for each in line if each != " "))

    letters: list[Points] = []
    top = 0
    for line in lines:
        left, row = 0, []
        for character in line:
            if character != " ":
                row.append(drawn[character].moved(0, left - drawn[character].box.left))
            left = left + 3 * pen if character == " " else row[-1].box.right + pen
        top -= min([0, *(letter.box.top for letter in row)])  # room for accents
        letters += [letter.moved(top, -(left // 2)) for letter in row]
        top += max([height, *(letter.box.bottom for letter in row)]) + 2 * pen
    return Points.scattered(
        np.concatenate([letter.rows + letter.box.top for letter in letters]),
        np.concatenate([letter.cols + letter.box.left for letter in letters]),
    )


def _strokes(character: str, font: dict[str, str]) -> list[Stroke]:
    parts = unicodedata.normalize("NFD", character)
    letter, accents = parts[0], parts[1:]
    if letter not in font or set(accents) - {*ABOVE, *BELOW}:
        name = unicodedata.name(character[0], f"U+{ord(character[0]):04X}").lower()
        raise LifeError(
            f"lettering cannot draw {character!r} ({name}). It has Latin letters with their "
            "accents, digits and punctuation. For anything else, give a picture to "
            "Pattern.from_image."
        )
    if set(accents) & set(ABOVE):
        letter = _DOTLESS.get(letter, letter)
    strokes = _parsed(font[letter])
    for accent in accents:
        mark = _parsed(ABOVE.get(accent) or BELOW[accent])
        under, own = _bounds(strokes), _bounds(mark)
        across = (under.left + under.right - own.right + 1) // 2
        down = under.top - own.bottom - 2 if accent in ABOVE else under.bottom + 1
        strokes += [[(x + across, y + down) for x, y in stroke] for stroke in mark]
    return strokes


def _parsed(text: str) -> list[Stroke]:
    return [
        [(int(x), int(y)) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
        for stroke in text.split()
    ]


def _bounds(strokes: list[Stroke]) -> Box:
    xs, ys = zip(*(point for stroke in strokes for point in stroke), strict=True)
    return Box(min(ys), min(xs), max(ys), max(xs))


def _drawn(strokes: list[Stroke], height: int, pen: int) -> Points:
    """The cells that a square pen covers. Capitals begin at row 0."""
    stretch = (height - pen) / _BASELINE
    path = []
    for stroke in strokes:
        points = np.array(stroke, float) * (max(stretch, 1), stretch)
        if stretch < 1:  # accents and tails keep their size, or they would merge with the letter
            ys = np.array(stroke)[:, 1]
            points[:, 1] += (ys - ys.clip(0, _BASELINE)) * (1 - stretch)
        for start, end in pairwise([points[0].round(), *points.round()]):
            path.append(np.linspace(start, end, int(abs(end - start).max()) + 1).round())
    corners = np.concatenate(path).astype(int)
    left, top = corners.min(axis=0).tolist()
    cells = np.zeros(np.ptp(corners, axis=0)[::-1] + pen, np.uint8)
    for x, y in corners - (left, top):
        cells[y : y + pen, x : x + pen] = 1
    return Points.of_array(cells).moved(top, left)


# The font is pen strokes, so that it scales to any height. A stroke is a list of points, each an
# x digit and a y digit, and spaces lift the pen. Capitals run from y = 0 down to the baseline at
# 6, small letters begin at 2, and tails end at 8.
LETTERS = {
    "A": "060110304146 0343",
    "B": "06003041423303 44453606",
    "C": "4130100105163645",
    "D": "06003041453606",
    "E": "40000646 0333",
    "F": "400006 0333",
    "G": "41301001051636454323",
    "H": "0006 4046 0343",
    "I": "0020 1016 0626",
    "J": "2040 3035261605",
    "K": "0006 401346 0313",
    "L": "000646",
    "M": "0600224046 2223",
    "N": "0006 0145 4046",
    "O": "100105163645413010",
    "P": "06003041423303",
    "Q": "100105162644413010 2446",
    "R": "06003041423303 1346",
    "S": "413010010213334445361605",
    "T": "0040 2026",
    "U": "000516364540",
    "V": "0004264440",
    "W": "00051625364540 2523",
    "X": "00014546 40410506",
    "Y": "00012326 404123",
    "Z": "004041050646",
    "a": "12324346 4414051646",
    "b": "00063645433202",
    "c": "421203051646",
    "d": "40461605031242",
    "e": "044443321203051636",
    "f": "16112030 0232",
    "g": "451504031242473818",
    "h": "0006 02324346",
    "i": "10 021216 0626",
    "j": "20 1222271808",
    "k": "0006 321436 0414",
    "l": "001016 0626",
    "m": "0602122326 23324346",
    "n": "0602324346",
    "o": "120305163645433212",
    "p": "08023243453606",
    "q": "48421203051646",
    "r": "0206 04223243",
    "s": "4212031434453606",
    "t": "10152636 0232",
    "u": "0205164642",
    "v": "0204264442",
    "w": "02051625364542 2524",
    "x": "0246 4206",
    "y": "02041545 42473818",
    "z": "02420646",
    "0": "100105163645413010 0541",
    "1": "011016 0626",
    "2": "01103041420646",
    "3": "01103041423323 334445361605",
    "4": "3630030444",
    "5": "400002324345361605",
    "6": "302002051636454433 0333",
    "7": "0040411416",
    "8": "1302011030414233130405163645443313",
    "9": "1626444130100102 021343",
    ".": "06",
    ",": "151607",
    ":": "02 05",
    ";": "12 151607",
    "!": "0004 06",
    "?": "011030414224 26",
    "¡": "02 0408",
    "¿": "22 240607183847",
    "'": "0001",
    '"': "0001 2021",
    "`": "0011",
    "-": "0323",
    "_": "0747",
    "+": "0343 2125",
    "=": "0242 0444",
    "*": "2125 0244 0442",
    "/": "0541",
    "\\": "0145",
    "|": "0007",
    "(": "20020426",
    ")": "00222406",
    "[": "10000616",
    "]": "00101606",
    "{": "20111203141526",
    "}": "00111223141506",
    "<": "300336",
    ">": "003306",
    "^": "022042",
    "~": "03123443",
    "#": "1016 3036 0242 0444",
    "$": "4111021333443505 2026",
    "%": "0010110100 0541 3545463635",
    "&": "460201102031 3104051626 2644",
    "@": "36160501103041442422 2242",
    "♥": "3221110203366362514132",
    "\u0131": "021216 0626",  # i without its dot
    "\u0237": "1222271808",  # j without its dot
    "ß": "0601102031322344453626",
    "Æ": "06011060 303666 0353",
    "æ": "12223335 34140516263546 5646 346463524233",
    "Œ": "601001051666 3036 3353",
    "œ": "12030516263533 332212 354656 346463524233",
    "Ø": "201115264655514020 0660",
    "ø": "221315264655534222 0761",
    "Ł": "101656 0431",
    "ł": "102026 1636 1432",
    "Đ": "16104051554616 0333",
    "Ð": "16104051554616 0333",
    "đ": "40461605041343 2151",
    "ð": "1043453616050413 1343 1130",
    "Þ": "0006 013142433404",
    "þ": "0008 023243453606",
}

# Simpler shapes for under 7 cells high, where the usual ones close up and S looks like 8.
LOW_LETTERS = LETTERS | {
    "G": "4010010516464323",
    "N": "06004640",
    "S": "4010011333453606",
    "V": "0003264340",
    "X": "0046 4006",
    "Z": "00400646",
    "2": "00304133050646",
    "3": "0030413313 33453606",
    "5": "40000333453606",
    "9": "163645413010011343",
}

# Accents, by their combining characters. Each is centred over its letter, or under it.
ABOVE = {
    "\u0300": "0011",
    "\u0301": "0110",
    "\u0302": "011021",
    "\u0303": "01103140",
    "\u0304": "0020",
    "\u0306": "00113140",
    "\u0307": "00",
    "\u0308": "00 20",
    "\u0309": "001011",
    "\u030a": "1001122110",
    "\u030b": "0110 3140",
    "\u030c": "001120",
    "\u031b": "314140",
}
BELOW = {"\u0323": "01", "\u0326": "1102", "\u0327": "101101", "\u0328": "000111"}
