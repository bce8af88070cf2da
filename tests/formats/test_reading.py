import gzip
import json
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from life_widget import Board, LifeError, Pattern
from life_widget.formats import runlength
from life_widget.wrapping import unwrap
from tests.oracles import SAMPLES, live, random_cells

EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
GLIDER = Pattern([[0, 1, 0], [0, 0, 1], [1, 1, 1]])
RLE = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"
TEXTS = {
    "rle": RLE,
    "bare rle": "bo$2bo$\n3o!",
    "picture": ".O.\n..O\nOOO",
    "plaintext": "!Name: G\n.O\n..O\nOOO",
    "life 1.05": "#Life 1.05\n#P -1 -1\n.*\n..*\n***",
    "life 1.06": "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1",
    "mcell": "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$..A$\n#L 3A",
    "macrocell": "[M2] (x)\n#R B3/S23\n.*$..*$***$\n4 1 0 0 0",
    "apgcode": "xq4_456",
    "dblife": '! "glider"\n1k@!\n.O\n2.O\n3O',
    "hashes": ". # .\n. . #\n# # #",
    "sheet": "0,1,0\n0,0,1\n1,1,1",
    "tabs": "\t1\t\n\t\t1\n1\t1\t1",
    "pairs": "row,col\n0,1\n1,2\n2,0\n2,1\n2,2",
    "json": '{"live": [[1, 0], [2, 1],\n[0, 2], [1, 2], [2, 2]]}',
    "printed": "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
}
MESSES = {
    "clean": lambda text: text,
    "cr": lambda text: text.replace("\n", "\r"),
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "indent": lambda text: "\n\t" + text.replace("\n", "  \n\t") + "\n  ",
    "nbsp": lambda text: "\u00a0" + text.replace(" ", "\u00a0").replace("\n", "\u200b\n\u00a0"),
    "fence": lambda text: f"Try this:\n```text\n{text}\n```\nNeat, eh?",
    "forum": lambda text: f"Look [b]here[/b]: [code]{text}[/code] thanks!",
    "pre": lambda text: f"<pre class='rle'>{text.replace(chr(10), '<br>')}</pre>",
    "quoted": lambda text: "> " + text.replace("\n", "\n> "),
    "string": lambda text: f'"""{text}"""',
    "chat before": lambda text: f"Here is the pattern that I found\n\n{text}",
    "colours": lambda text: f"\x1b[32m{text}\x1b[0m",
    "gzip": lambda text: gzip.compress(text.encode()),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
}


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    expected = EXPECTED[name]
    if "refuse" in expected:
        with pytest.raises(LifeError) as refusal:
            Pattern.from_file(SAMPLES / name)
        cause = str(refusal.value).removeprefix(name).lower()
        assert any(word.lower() in cause for word in expected["refuse"])
        return
    pattern = Pattern(str(SAMPLES / name))
    assert str(pattern).split() == expected["rows"]
    assert (pattern.rule and str(pattern.rule)) == expected["rule"]
    assert (
        (":" + expected["grid"] in pattern.to_rle())
        if "grid" in expected
        else not unwrap(pattern).grid
    )


@pytest.mark.parametrize("mess", MESSES)
@pytest.mark.parametrize("form", TEXTS)
def test_every_format_through_every_mess(form, mess):
    assert Pattern(MESSES[mess](TEXTS[form])) == GLIDER


@pytest.mark.parametrize(
    "text",
    [
        RLE.upper(),
        "x=3,y=3\nbo$2bo$3o\nThanks for looking!",
        "#N G #C one line x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "x = 3, y = 3, rule = Conway's Life\n\nb o $ 2 b o $\n\n3\no ! and so on",
        "x = 3, y = 3, h = 0, v = 0, rule = B3/S23\nbx$2by$3z!",
        "x = 3, y = 3\n.A$2.A$3A!",
        "#C see [code]3o![/code]\n" + RLE,
        ". O .\n. . O\nO O O",
        ".*.\n..*\n***\nWhat does this one do?",
        "0 -1\n1 0\n-1 1\n0 1\n1 1",
        "XQ4_456",
        "Glider: .O.\n..O\nOOO what is this?",
        "Wait for it...\n.O.\n..O\nOOO  <- glider\n* it moves",
        "In Life (B3/S23) try: bo$2bo$3o! Enjoy!",
        "Try bo$2bo$\n3o!",
        "GLIDER\nbo$2bo$3o!",
        "x = 3, y = 3\nbo$2bo$\n3o! Enjoy this little thing",
        "Glider: . # .\n. . #\n# # #",
        "Glider: -X-\n--X\nXXX there it goes",
        b"#C caf\xe9 \x85 x\n" + RLE.encode(),
        "·#·\n··#\n###".encode("cp1252"),
    ],
)
def test_untidy_gliders(text):
    assert Pattern(text) == GLIDER


@pytest.mark.parametrize(
    "text",
    [
        "hello world",
        "bob",
        "bob!",
        "boo!",
        "oo",
        "o",
        "...",
        "42",
        "$5",
        "I owe Bob $20!",
        "2b or not 2b",
        "OK.",
        "Results\n***\nMore results",
        "Chapter one\n---\n---",
        "# Title\nSome words\n***",
        "1, 2, 3",
        "10",
        "I saw 3 gliders, 2 blocks\nand 1 boat, I think",
        "BOB",
        "xoxo",
        "x = 3",
        "Bob\nBoo",
    ],
)
def test_prose_is_never_a_pattern(text):
    with pytest.raises(LifeError, match="no pattern"):
        Pattern.from_text(text)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("missing.rle", "No such file"),
        ("some/where/else", "No such file"),
        ("https://example.org/glider.rle", "URL"),
        ("glidr", "Did you mean 'glider'"),
        ("", "empty"),
        (".00.\n0..0", "letter O"),
        (b"PK\x03\x04", "zip"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "no image"),
        (b"\x7fELF\2\1\1\0\0\0\0\3\xff", "binary"),
        ("x = 3, y = 3\nbo$\n2b?o$3o!", r"Line 3: '\?'"),
        ("#C a\nx = 3, y = 3, rule = Nope\no!", "Line 2: Unknown rule"),
        ("x = 3, y = 3, rule = Life\nA$\n\nB!", "Line 4: .*state 2"),
        ("x = 3, y = 3\nbo$2", "cut short"),
        ("x = 3, y = 3", "cut short"),
        (".O.\n.#O\nOOO", "Line 2"),
        ("#Life 1.06\n0 0\n1 x", "Line 3"),
        ("[M2]\n.*$\n4 1 2 0 0", "Line 3: Node 2"),
        ("[M2]\n.*$\n5 1 0 0 0", "wrong size"),
        ("xs4_33y", "cut short"),
        ("xs5_33", "says 5 cells"),
        (".O.\n..O\n" * 9 + "\nOOO comes next", "Line 20"),
        ("#CXRLE Pos=3,0\nx = 3, y = 1, rule = B3/S23:T8,8\n3o!", "outside"),
        (SAMPLES, "Cannot read"),
    ],
)
def test_errors_name_the_cause(source, words):
    with pytest.raises(LifeError, match=words):
        Board(source)


@pytest.mark.parametrize("name", ["Ω", "°", "█", "coding: latin_1 é", "日本語"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_short_file_is_not_taken_for_another_encoding(name, end):
    for text in (f"#N {name}\nx = 1, y = 1\no!", f"!Name: {name}\n.O\nOO"):
        assert Pattern((text + end).encode()).name == name
    assert Pattern(f"#N café\n3o!{end}".encode("cp1252")).name == "café"
    assert Pattern(f"3o!{end}".encode()).population == 3


def test_rle_may_lack_its_end_mark_but_not_its_cells():
    for data in ("bo$2bo", "bo$2bo$", "bo$bo$2o", "bo$2bo$ob", "bo$2bo$3o\n\nbob"):
        with pytest.raises(LifeError, match="cut short"):
            Pattern(f"x = 3, y = 3\n{data}")
    for text in ("x = 3, y = 3\nbo$2bo$3o", "x = 5, y = 4\nbo3b$2bo$3o$5b"):
        assert Pattern(text) == GLIDER


@pytest.mark.parametrize("rule", ["Life", "WireWorld"])
def test_a_macrocell_file_cut_anywhere_is_refused(tmp_path, rule):
    Board(random_cells((20, 20)), rule=rule).save(path := tmp_path / "a.mc")
    text = path.read_text().rstrip()
    first_node = re.search(r"(?m)^[^[#]", text).end()
    for length in range(first_node, len(text), 3):
        with pytest.raises(LifeError):
            Pattern(text[:length])


def test_state_six_is_dropped_only_under_a_given_rule():
    board = Board(SAMPLES / "rle_lifehistory.rle", rule="Life")
    assert str(board.pattern).split() == ["O...O", "O....", "O...O", "OOOO."]
    with pytest.raises(LifeError, match="state 6"):
        Pattern("x = 3, y = 1, rule = LifeSuper\nFMM!")


def test_from_text_never_opens_a_path_or_a_name():
    for text in (str(SAMPLES / "rle_torus.rle"), "glider"):
        with pytest.raises(LifeError, match="no pattern"):
            Pattern.from_text(text)


def test_what_a_file_says_sets_the_board():
    torus = Board(SAMPLES / "rle_torus.rle")
    assert (torus.width, torus.height, torus.bounds) == (30, 20, (8, 13, 12, 18))
    placed = Board(SAMPLES / "rle_cxrle_position.rle", boundary="infinite")
    assert (placed.generation, placed.bounds[:2]) == (4_000_000_000, (5, -12))
    tree = Board(SAMPLES / "macrocell_two_state.mc", boundary="infinite")
    assert (tree.boundary, tree.generation, min(live(tree))) == ("infinite", 12, (-9, 6))
    assert Board(SAMPLES / "rle_tube_at_edge.rle", boundary="dead").population == 7
    named = Pattern(SAMPLES / "rle_named_with_comments.rle")
    assert (named.name, named.author, len(named.comments)) == ("Sample ship", "Test author", 2)


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "content",
    [
        b"x = 1, y = 1\n" + b"1000000o$" * 51 + b"!",
        b"x = 1, y = 1\n" + b"9" * 5000 + b"bo!",
        b"x = 1, y = 1\no" + b"999999999999999999$" * 20 + b"o!",
        gzip.compress(b"b" * 2**20) * 257,
    ],
    ids=["cells", "digits", "span", "gzip bomb"],
)
def test_limits_refuse_before_allocating(content):
    def read():
        with pytest.raises(LifeError, match=r"(?i)too (many|large)"):
            Pattern(content)

    assert peak_bytes(read) < 10_000_000


def test_far_apart_gliders_cost_what_two_gliders_cost():
    text = "x = 0, y = 0\nbo$2bo$3o1000000000$1000000001bo$1000000002bo$1000000000b3o!"
    Board(text)

    def use():
        pattern = Pattern(text)
        assert Pattern(pattern.rotated().to_rle()).rotated(-1) == pattern
        assert pattern._repr_png_() and Board(pattern).after(100).population == 10

    assert peak_bytes(use) < 20_000_000


def test_the_limit_on_distance_is_for_each_row_and_not_for_their_sum():
    pattern = Pattern("x = 0, y = 0\n" + f"o{2**61}bo$" * 9 + "!")
    assert (pattern.shape, pattern.population) == ((9, 2**61 + 2), 18)
    with pytest.raises(LifeError, match=r"Line 3: .*2\^62 apart"):
        Pattern("x = 0, y = 0\no$\n" + f"o{2**61}b" * 9 + "o!")


@pytest.mark.parametrize("rule", ["Life", "23/3/256"])
def test_chunks_may_end_anywhere(rule, monkeypatch):
    cells = random_cells((30, 30), Board(rule=rule).rule.states).repeat(11, axis=1)
    text = Board(cells, rule=rule).to_rle()
    for chunk in range(8, 16):
        monkeypatch.setattr(runlength, "CHUNK", chunk)
        assert Pattern(text) == Pattern(cells)


SEEDS = [text.encode() for text in TEXTS.values()] + [(SAMPLES / n).read_bytes() for n in EXPECTED]
SPLICES = [
    b"",
    b"\n",
    b"9" * 25,
    b"-",
    b"#",
    b"!",
    b"$",
    b"\xff",
    b"0",
    b" ",
    b"#P ",
    b"[code]",
    b"`",
    b":",
    b"\xc2\xb2",
    b"\0",
    b"y",
    b",",
]


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore")
@settings(max_examples=1500)
@given(
    st.sampled_from(SEEDS),
    st.lists(
        st.tuples(
            st.integers(0, 150), st.integers(0, 9), st.sampled_from(SPLICES) | st.binary(max_size=2)
        ),
        min_size=1,
        max_size=4,
    ),
)
def test_mutated_input_only_ever_raises_life_error(content, changes):
    for at, cut, splice in changes:
        at %= len(content) + 1
        content = content[:at] + splice + content[at + cut :]
    try:
        pattern = Pattern(content)
    except LifeError:
        return
    assert pattern.population <= pattern.shape[0] * pattern.shape[1]
