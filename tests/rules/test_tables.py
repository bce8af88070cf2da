import pickle

import numpy as np
import pytest

from life_widget import Board, LifeError, Pattern, Rule
from life_widget.engines.loading import load
from life_widget.rules.tables import table, transitions, tree
from life_widget.wrapping import unwrap
from tests.oracles import GOLLY, as_dict, golly_cells, random_cells

RULES = GOLLY / "Rules"
HEAD = "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n"
TREE = "@RULE Test\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n"
SYMMETRIES = {
    ("Moore", 8): "rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal",
    ("vonNeumann", 4): "rotate4 rotate4reflect reflect_horizontal",
    ("hexagonal", 6): "rotate2 rotate3 rotate6 rotate6reflect",
    ("oneDimensional", 2): "reflect",
}


@pytest.fixture
def rule_file(tmp_path):
    def write(text, name="Test"):
        (path := tmp_path / f"{name}.rule").write_bytes(text.encode())
        return path

    return write


def agrees_with_golly(rule, folder, rules, generations=1):
    board = Board(random_cells((40, 40), rule.states), rule=rule)
    board.save(path := folder / "soup.rle")
    return as_dict(board.after(generations)) == golly_cells(path, generations, "RuleLoader", rules)


@pytest.mark.parametrize(
    ("neighborhood", "count", "symmetry"),
    [(*key, each) for key, own in SYMMETRIES.items() for each in ["none", "permute", *own.split()]],
)
def test_a_random_table_agrees_with_golly(
    neighborhood, count, symmetry, rule_file, tmp_path, monkeypatch
):
    rng = np.random.default_rng(len(symmetry) + count)
    lines = [f"@RULE Test\n@TABLE\nn_states:4\nneighborhood:{neighborhood}\nsymmetries:{symmetry}"]
    lines += ["var z={3,1}", "var y={2,0,z}", "var x={1,2}", *(f"var a{i}={{y}}" for i in range(8))]
    lines.append(",".join("0" * (count + 2)))
    for _ in range(8):
        others = [f"a{i}" for i in range(count)]
        for place in rng.integers(count, size=3):
            others[place] = rng.choice([*"0123xyzxyz"])
        inputs = [rng.choice([*"0123xy"]), *others]
        lines.append(",".join([*inputs, rng.choice([w for w in inputs if len(w) == 1])]))
    rule = Rule.from_file(rule_file("\n".join(lines) + "\n"))
    assert agrees_with_golly(rule, tmp_path, tmp_path)
    monkeypatch.setattr(transitions, "TREE_WORK", 0)
    listed, cells = table.TableRule.read("\n".join(lines)), random_cells((42, 42), 4)
    assert isinstance(listed.look_up, tree.RuleList)
    assert np.array_equal(listed.look_up.step(cells), unwrap(rule).look_up.step(cells))


def test_golly_s_tables_and_trees_agree_on_a_soup(tmp_path):
    paths = [RULES / f"{name}.rule" for name in ("HPP", "LifeHistory", "Ed-rep", "LifeOnTheEdge")]
    assert [
        p.name for p in paths if not agrees_with_golly(Rule.from_file(p), tmp_path, tmp_path)
    ] == []


@pytest.mark.parametrize(
    ("name", "stem"), [("wireworld", "WireWorld"), ("Langton's ant", "Langtons-Ant")]
)
def test_the_built_in_tables_are_golly_s(name, stem, tmp_path):
    assert (
        Rule(name) == Rule.from_file(RULES / f"{stem}.rule") != Rule.from_file(RULES / "Codd.rule")
    )
    assert repr(Rule(name)) == f"Rule('{stem}')"
    assert agrees_with_golly(Rule(name), tmp_path, RULES, 3)
    assert pickle.loads(pickle.dumps(Rule(name))) == Rule(name)


def test_a_file_as_people_type_it(rule_file):
    clean = Rule.from_file(rule_file(HEAD + "var a={1,2}\n0,a,0,0,0,a\n1,0,0,0,0,2\n"))
    typed = HEAD.replace(":", " : ") + "\n# no\n var a = { 1, 2 }\n0, a,0 ,0,0,\ta # so\n100002"
    assert Rule.from_file(rule_file("\ufeff" + typed.replace("\n", "\r\n"))) == clean
    assert Rule.from_file(rule_file(HEAD + "0,1,0,0,0,1\n")) != clean


def test_names_and_colours(rule_file):
    looks = "@NAMES\n# no\n1 hot <b>\n9 none\n@COLORS\n0 0 255 255 0 0 a ramp\n0 1 2 3 4th\n7 1 1 1"
    rule = unwrap(Rule.from_file(rule_file(HEAD + looks)))
    assert rule.names == ("state 0", "hot <b>", "state 2")
    assert rule.colors == ("#010203", "#0000ff", "#ff0000")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x = 1, y = 1\no!", "not a rule file"),
        ("@RULE Test\n@COLORS\n1 0 0 0", "no @TABLE or @TREE"),
        ("@RULE Test\n@TABLE\n0,0,0,0,0,1", "Line 3: .*n_states"),
        (HEAD.replace(":3", ":300"), "Line 3: .*2 to 256"),
        (HEAD.replace("vonNeumann", "Margolus"), "Line 4: .*'Moore'"),
        (HEAD.replace("none", "rotate8"), "Line 5: .*'rotate4'"),
        (HEAD + "\n0,0,0,1", "Line 7: .*6 entries"),
        (HEAD + "0,0,0,0,0,1,1", "Line 6: .*6 entries"),
        (HEAD + "0,0,0,0,3,1", "Line 6: .*0 to 2"),
        (HEAD + "0,0,0,0,q,1", "Line 6: 'q' is neither"),
        (HEAD + "var a={1,2}\n0,0,0,0,0,a", "Line 7: .*one of the inputs"),
        (HEAD + "var a", "Line 6: A variable"),
        (HEAD + "000001\nn_states:2", "Line 7: .*before"),
        (HEAD + "@COLORS\n1 0 0 256", "Line 7: .*0 to 255"),
        (TREE + "1 0 2", "Line 6: .*0 to 1"),
        (TREE + "1 0", "Line 6: .*2 numbers"),
        (TREE + "1 0 1\n2 0 1", "Line 7: .*before it is defined"),
        (TREE + "1 0 1\n3 0 0", "Line 7: .*depth"),
        (TREE + "1 0 1", "Line 2: num_nodes"),
        (TREE + "1 0 1\n" * 5, "root"),
    ],
)
def test_errors_give_the_line(text, words, rule_file):
    with pytest.raises(LifeError, match=rf"Test\.rule: .*{words}"):
        Rule.from_file(rule_file(text))


def test_a_table_too_large_is_refused(rule_file):
    head = HEAD.replace(":3", ":256").replace("vonNeumann", "Moore")
    variables = "".join(f"var {name}={set(range(256))}\n" for name in "abcd")
    with pytest.raises(LifeError, match=r"Line 10: .*too large"):
        Rule.from_file(rule_file(head + variables + "a,b,c,d,a,b,c,d,0,1"))


def test_a_table_whose_tree_would_be_too_large_agrees_with_golly(rule_file, tmp_path):
    head = HEAD.replace(":3", ":96").replace("vonNeumann", "Moore")
    variables = "".join(f"var {name}={set(range(96))}\n" for name in "abcdef")
    path = rule_file(head + variables + "1,a,b,c,d,a,b,e,f,2\n1,c,d,a,b,e,f,a,b,3\n")
    board = Board(np.array([0, 1, 1, 95])[random_cells((40, 40), 4)], rule=path)
    board.save(saved := tmp_path / "a.rle")
    after = as_dict(board.after(2))
    assert after == golly_cells(saved, 2, "RuleLoader", tmp_path)
    assert {2, 3} < set(after.values())
    assert Board(saved) == board == pickle.loads(pickle.dumps(board))


SPREAD = HEAD.replace("none", "rotate4") + "var d={1,2}\n0,d,0,0,0,d\n"
SETTINGS = SPREAD.partition("@TABLE\n")[2]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Ink.table", SETTINGS),
        ("Ink.rule", "@TABLE\n" + SETTINGS),
        (
            "Ink.rule",
            SPREAD.replace("Test", "Ink").replace("2}", "2]").replace("0,d\n", "0,d go"),
        ),
        ("Maple.rule", SPREAD.replace("Test", "Maple")),
        ("Ink.tree", (RULES / "Life.rule").read_text().partition("@TREE")[2].partition("@")[0]),
    ],
)
def test_files_that_golly_runs(name, text, tmp_path):
    (file := tmp_path / name).write_text(text)
    (path := tmp_path / "a.rle").write_text(f"x = 3, y = 1, rule = {file.stem}\n3A!")
    board = Board(path)
    assert as_dict(board.after(3)) == golly_cells(path, 3, "RuleLoader", tmp_path) != as_dict(board)
    assert board.rule == Rule(file) == Rule(str(file)) == Board(rule=f"{file}:T9,9").rule
    (elsewhere := tmp_path / "elsewhere").mkdir()
    assert agrees_with_golly(board.rule, elsewhere, elsewhere)


@pytest.mark.parametrize("suffix", [".rle", ".mc", ".cells", ".lif", ".rle.gz"])
def test_what_is_saved_opens_under_its_own_table(suffix, rule_file, tmp_path):
    (folder := tmp_path / "saved").mkdir()
    (folder / "Broken.rule").write_text("notes")
    rules = [Rule("WireWorld"), Rule(RULES / "Codd.rule"), Rule(RULES / "LifeHistory.rule")]
    names = ["Test", "Test", "WireWorld", "Seeds", "Life", "B3S23", "W31", "Broken", "../a b"]
    for states, name in enumerate(names, 3):
        rules.append(Rule(rule_file(SPREAD.replace("Test", name).replace(":3", f":{states}"))))
    boards = {folder / f"{i}{suffix}": Board([[1, 1]], rule=rule) for i, rule in enumerate(rules)}
    for _ in range(2):
        for path, board in boards.items():
            board.save(path)
        assert [Board(path).rule for path in boards] == rules
        assert len(list(folder.glob("*.rule"))) == len(rules)
    assert (folder / "Broken.rule").read_text() == "notes"


def test_a_built_in_table_is_not_taken_for_a_file_of_its_name(rule_file, tmp_path):
    rule_file(SPREAD, "WireWorld")
    (board := Board("WireWorld clock")).save(tmp_path / "a.rle")
    assert Board(tmp_path / "a.rle").rule == board.rule


def test_a_refused_save_writes_no_table(tmp_path):
    with pytest.raises(LifeError, match="only dead and live"):
        Board([[1, 2]], rule=RULES / "Codd.rule").save(tmp_path / "a.cells")
    assert not list(tmp_path.iterdir())


def test_a_pattern_without_its_table_says_what_it_needs(tmp_path):
    (path := tmp_path / "a.rle").write_text("x = 1, y = 1, rule = Codd\nG!")
    with pytest.raises(LifeError, match=r"put Codd\.rule in"):
        Board(path)
    assert Board(path.read_text(), rule=RULES / "Codd.rule").rule.states == 8


def test_a_file_beside_the_pattern_comes_before_a_name_and_is_read_anew(rule_file, tmp_path):
    (path := tmp_path / "a.rle").write_text("x = 1, y = 1, rule = Lava\nA!")
    for state in (1, 2):
        rule_file(HEAD + f"10000{state}", "Lava")
        assert Board(path).after(1).cells.max() == state


def test_only_a_plain_name_in_a_file_reaches_the_disk(rule_file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    secret = rule_file(HEAD)
    (path := tmp_path / "inner" / "a.rle").parent.mkdir()
    for name in ("Test", "../Test", secret.with_suffix("")):
        path.write_text(text := f"x = 1, y = 1, rule = {name}\nA!")
        for source in (path, text):
            with pytest.raises(LifeError, match="Unknown rule"):
                Pattern(source)


@pytest.mark.parametrize("name", ["Langton's ant", "Bosco"])
def test_a_compact_pattern_on_the_plane_behaves_as_any_board(name):
    """It is held as one array, until a far cell makes it tiles."""
    board = Board(name).after(150)
    far = Board(name).placed(name, 5000, -5000).after(150)
    assert np.array_equal(far[-60:60, -60:60], board[-60:60, -60:60])
    assert far.population == 2 * board.population
    for twin in (pickle.loads(pickle.dumps(board)), board.placed([[0]])):
        assert twin == board == twin != board.after(1)
        assert hash(twin) == hash(board)
    assert board.placed([[1]], 900, 900).population == board.population + 1


def test_many_states_with_few_lines_are_no_trouble(rule_file):
    lines = np.random.default_rng(0).integers(1, 256, (100, 10))
    head = HEAD.replace(":3", ":256").replace("vonNeumann", "Moore").replace("none", "rotate4")
    rule = Rule.from_file(rule_file(head + "\n".join(",".join(map(str, n)) for n in lines)))
    for c, n, ne, e, se, s, sw, w, nw, outcome in lines[::9]:
        assert (
            Board(np.rot90([[nw, n, ne], [w, c, e], [sw, s, se]]), rule=rule).after(1)[1, 1]
            == outcome
        )


@pytest.mark.parametrize("name", ["Codd", "HPP", "Sand-Margolus-emulated"])
def test_the_compiled_step_gives_what_numpy_gives(name, monkeypatch):
    rule = Rule.from_file(RULES / f"{name}.rule")
    board = Board(random_cells((190, 181), rule.states), rule=rule)
    load("life_widget.rules.tables.compiled_tree")
    compiled = board.after(2)
    monkeypatch.setattr(tree, "is_loaded", lambda module: False)
    assert board.after(2) == compiled != board
