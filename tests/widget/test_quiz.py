import numpy as np
import pytest

from life_widget import Board, LifeError, Rule, quiz
from tests.oracles import live, naive_step, random_cells


def answer(question, cells, kind="check"):
    question._handle_custom_msg({"type": kind, "answer": np.ravel(cells).tolist()}, [])


@pytest.mark.parametrize("boundary", ["wrap", "dead"])
@pytest.mark.parametrize("generations", [1, 3])
def test_only_the_right_answer_is_correct(boundary, generations):
    given = right = random_cells((5, 7))
    for _ in range(generations):
        right = naive_step(right, wrap=boundary == "wrap").astype(int)
    question, heard = quiz(Board(given, boundary=boundary), generations), []
    question.observe(lambda change: heard.append((question.attempts, change.new)), "is_correct")
    assert (question.is_correct, question.attempts) == (False, 0)
    for cells in (given, right, 1 - right, [1]):
        answer(question, cells)
    assert (heard, question.attempts) == ([(2, True), (3, False)], 3)


def test_a_pattern_gets_room_to_grow_as_it_would_on_the_plane():
    question = quiz("R-pentomino", generations=4)
    answer(question, Board("R-pentomino", width=13, height=13).after(4).cells)
    assert question.is_correct


def test_a_far_generation_gets_only_the_room_that_the_pattern_needs():
    question = quiz("glider", generations=100)  # in which it moves 25 cells
    answer(question, Board("glider", width=57, height=57).after(100).cells)
    assert question.is_correct


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("glider", 0), "at least 1"),
        (("glider", 10**9), "at most 100"),
        (("Gosper glider gun", 100), "4,096 cells"),
        ((Board(width=99, height=99),), "4,096 cells"),
    ],
)
def test_a_quiz_that_nobody_could_answer_is_refused(arguments, words):
    with pytest.raises(LifeError, match=words):
        quiz(*arguments)


def test_a_quiz_is_saved_only_as_a_page(tmp_path):
    with pytest.raises(LifeError, match="html"):
        quiz("glider").save(tmp_path / "quiz.png")


def test_the_answer_follows_each_click_and_only_check_marks_it():
    board = Board(random_cells((5, 7)))
    question = quiz(board, 2)
    assert question.answer is None
    answer(question, board.after(2).cells, "answer")
    for junk in ([2] * 35, ["1"] * 35, [-1] * 35):
        answer(question, junk)
    assert (question.answer, question.answer.generation) == (board.after(2), 2)
    assert (question.is_correct, question.attempts) == (False, 0)


def test_an_answer_that_is_given_is_marked_with_no_browser():
    given = random_cells((5, 7))
    right = naive_step(given, wrap=True).astype(int)
    for form in (right, right.tolist(), Board(right), live(Board(right))):
        question = quiz(given, answer=form)
        assert (question.is_correct, question.attempts, question.answer) == (True, 0, Board(right))
    for wrong in (given, 0 * given, set()):
        assert not quiz(given, answer=wrong).is_correct
    assert not quiz([[1]]).is_correct  # though it dies out, and so a blank board is right
    assert quiz([[1]], answer=set()).is_correct


@pytest.mark.parametrize("given", [[[1, 1, 1]], Board(boundary="infinite"), {(9, 9)}, 7])
def test_an_answer_that_does_not_fit_is_refused(given):
    with pytest.raises(LifeError, match="The answer"):
        quiz("3o!", answer=given)


@pytest.mark.parametrize(
    "source",
    [
        "glider",
        [[1, 1, 1]],
        Board(random_cells((6, 8)), boundary="K8*+1,6").after(3),
        Board([[2, 1, 3, 0]], rule="WireWorld"),
        Board(
            random_cells((5, 6)),
            rule=Rule.from_kernel(np.ones((5, 5), int), birth=[9], survival=[8]),
        ),
    ],
)
def test_the_copied_code_makes_the_same_quiz(source):
    setup = quiz(source, 2)._setup
    rows = np.reshape(setup["quiz"]["expected"], (setup["grid"]["height"], -1)).tolist()
    again = eval(f"{setup['quiz']['python']}, answer={rows})")
    assert again.is_correct and again._setup["quiz"] == setup["quiz"]


@pytest.mark.parametrize("rows", [[[1, 1, 1]], [[0, 0, 0], [1, 1, 1], [0, 0, 0]]])
def test_a_small_array_is_a_pattern_with_room_to_grow(rows):
    assert quiz(rows, answer={(1, 3), (2, 3), (3, 3)}).is_correct


@pytest.mark.parametrize(
    ("boundary", "words"),
    [
        ("klein", "top and bottom meet with a twist, which swaps left and right."),
        ("K6,6*", "sides meet with a twist, which swaps top and bottom."),
        ("T6+2,6", "top and bottom meet with a shift of 2 cells."),
        ("S6", "joined to the left edge"),
    ],
)
def test_the_question_says_how_the_edges_are_joined(boundary, words):
    assert words in quiz(Board(random_cells((6, 6)), boundary=boundary))._setup["quiz"]["edges"]
