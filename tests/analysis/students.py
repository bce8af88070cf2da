"""Step functions in the styles that people write them in, each with the truth about it.

They were written for these tests, and are model-labelled. `RIGHT` gives each right function's
edges, and whether it passes with only those or must be told more. `WRONG` gives each wrong one's
edges, its classic mistake if it has one, and words that the report must hold.
"""

import copy
from collections import Counter, defaultdict
from itertools import product

import numpy as np
from scipy import ndimage, signal

RIGHT, WRONG = [], []
AROUND = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
RING = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]])
ON, OFF = 255, 0
ROWS, COLUMNS = 9, 14
WIDTH, HEIGHT, CELL = 600, 400, 25
FULL, HOLLOW = "■", "□"


def right(edges, fares="passes"):
    return lambda step: RIGHT.append((step, edges, fares)) or step


def wrong(edges, mistake, said):
    return lambda step: WRONG.append((step, edges, mistake, said)) or step


def lives(is_alive, count):
    return count == 3 or (is_alive and count == 2)


def inside(grid, r, c):
    near = ((r + i, c + j) for i, j in AROUND)
    return [grid[y][x] for y, x in near if 0 <= y < len(grid) and 0 <= x < len(grid[0])]


def across(grid, r, c):
    return [grid[(r + i) % len(grid)][(c + j) % len(grid[0])] for i, j in AROUND]


def places(grid):
    return product(range(len(grid)), range(len(grid[0])))


def rolled(cells):
    return sum(np.roll(cells, by, (0, 1)) for by in AROUND)


def decided(cells, n):
    return (n == 3) | ((cells == 1) & (n == 2))


@right("wrap")
def convolves(cells):
    return decided(cells, signal.convolve2d(cells, RING, "same", "wrap")).astype(int)


@right("dead")
def filters(cells):
    return np.where(decided(cells, ndimage.convolve(cells, RING, mode="constant")), 1.0, 0.0)


@right("wrap")
def transforms(cells):
    kernel = np.zeros(cells.shape)
    kernel[:3, :3] = RING
    spectrum = np.fft.fft2(cells) * np.fft.fft2(np.roll(kernel, (-1, -1), (0, 1)))
    return decided(cells, np.fft.ifft2(spectrum).real.round())


@right("wrap")
def masks_booleans(alive):
    n, new = rolled(alive), alive.copy()
    new[alive & ((n < 2) | (n > 3))] = False
    new[~alive & (n == 3)] = True
    return new


@right("wrap")
def paints_255(grid):
    new = grid.copy()
    for r, c in places(grid):
        new[r, c] = ON if lives(grid[r, c] == ON, sum(across(grid, r, c)) / 255) else OFF
    grid[:] = new
    return grid


@right("dead")
def deep_copies(grid):
    new = copy.deepcopy(grid)
    for r, c in places(grid):
        new[r][c] = int(lives(grid[r][c], sum(inside(grid, r, c))))
    return new


@right("dead")
def marks_then_sweeps(board):
    for r, c in places(board):
        if lives(board[r][c] & 1, sum(each & 1 for each in inside(board, r, c))):
            board[r][c] |= 2
    for r, c in places(board):
        board[r][c] >>= 1


@right("dead")
def pads_lists(grid):
    wide = [[0] * (len(grid[0]) + 2)]
    wide = wide + [[0] + row + [0] for row in grid] + wide  # noqa: RUF005
    return [
        [lives(cell, sum(inside(wide, r + 1, c + 1))) for c, cell in enumerate(row)]
        for r, row in enumerate(grid)
    ]


@right("wrap")
def asks_is_true(grid):
    new = [[False] * len(row) for row in grid]
    for r, c in places(grid):
        new[r][c] = lives(grid[r][c] is True, sum(each is True for each in across(grid, r, c)))
    return new


def redrawn(grid, dead, alive, near=across):
    return [
        [
            alive if lives(cell == alive, near(grid, r, c).count(alive)) else dead
            for c, cell in enumerate(row)
        ]
        for r, row in enumerate(grid)
    ]


@right("wrap")
def hashes_and_spaces(grid):
    return redrawn(grid, " ", "#")


@right("dead")
def named_squares(grid):
    return redrawn(grid, HOLLOW, FULL, inside)


@right("dead")
def joins_strings(rows):
    return ["".join(row) for row in redrawn([row.strip() for row in rows], "-", "X", inside)]


@right("dead")
def one_string(text):
    return "\n".join(map("".join, redrawn(text.split("\n"), ".", "*", inside)))


@right("wrap")
def words(grid):
    return redrawn(grid, "dead", "alive")


@right("dead")
def dict_of_numbers(board):
    counts = {(r, c): sum(board.get((r + i, c + j), 0) for i, j in AROUND) for r, c in board}
    return {at: int(lives(board[at], n)) for at, n in counts.items()}


@right("wrap")
def dict_of_characters(board):
    height, width = (last + 1 for last in max(board))
    new = {}
    for (r, c), cell in board.items():
        near = [board[(r + i) % height, (c + j) % width] for i, j in AROUND]
        new[r, c] = "O" if lives(cell == "O", near.count("O")) else " "
    return new


@right("infinite")
def counts_a_set(live):
    counts = Counter((r + i, c + j) for r, c in live for i, j in AROUND)
    return {at for at, n in counts.items() if lives(at in live, n)}


@right("infinite")
def lists_pairs(live):
    counts = defaultdict(int)
    for (r, c), (i, j) in product(live, AROUND):
        counts[r + i, c + j] += 1
    return sorted(at for at, n in counts.items() if lives(at in live, n))


@right("infinite", "neither")
def complex_numbers(live):
    counts = Counter(z + complex(*by) for z in live for by in AROUND)
    return {z for z, n in counts.items() if lives(z in live, n)}


@right("infinite", "neither")
def yields_cells(live):
    yield from counts_a_set(live)


@right("dead", "is told")
def set_within_twenty(live):
    return {(r, c) for r, c in counts_a_set(live) if 0 <= r < 20 and 0 <= c < 20}


@right("wrap", "is told")
def set_on_a_torus(live, side=12):
    counts = Counter(((r + i) % side, (c + j) % side) for r, c in live for i, j in AROUND)
    return {at for at, n in counts.items() if lives(at in live, n)}


@right("dead", "is told")
def global_sizes(grid):
    return [
        [int(lives(grid[r][c], sum(inside(grid, r, c)))) for c in range(COLUMNS)]
        for r in range(ROWS)
    ]


@right("wrap", "is told")
def ten_by_ten_in_stars(grid):
    new = redrawn(grid, ".", "*")
    return [[new[r][c] for c in range(10)] for r in range(10)]


@right("wrap", "is told")
def square_255(grid):
    n, new = len(grid), grid.copy()
    for r, c in product(range(n), repeat=2):
        total = sum(grid[(r + i) % n, (c + j) % n] for i, j in AROUND) // 255
        new[r, c] = ON if lives(grid[r, c] == ON, total) else OFF
    return new


@right("wrap", "is told")
def sized_by_its_window(grid):
    new = grid.copy()
    for r, c in product(range(HEIGHT // CELL), range(WIDTH // CELL)):
        near = [grid[(r + i) % (HEIGHT // CELL), (c + j) % (WIDTH // CELL)] for i, j in AROUND]
        new[r, c] = lives(grid[r, c], sum(near))
    return new


class World:
    def __init__(self):
        self.side, self.alive, self.dead = 11, "@", "_"

    def step(self, grid):
        new = redrawn(grid, self.dead, self.alive)
        return [[new[r][c] for c in range(self.side)] for r in range(self.side)]


right("wrap", "is told")(World().step)


@right("wrap", "neither")
def needs_its_size(grid, height, width):
    return convolves(np.reshape(grid, (height, width)))


@wrong("wrap", None, "It behaves as B3/S3.")
def lacks_brackets(c):
    n = rolled(c)
    return n == 3 | (c == 1) & (n == 2)


@wrong("wrap", None, "It behaves as B3/S2345678.")
def two_or_more(cells):
    return (rolled(cells) == 3) | ((cells == 1) & (rolled(cells) >= 2))


@wrong("wrap", None, "It behaves as B3/S23V")
def forgets_diagonals(cells):
    return decided(cells, sum(np.roll(cells, by, axis) for by in (-1, 1) for axis in (0, 1)))


@wrong("wrap", None, "do not work on arrays")
def or_on_arrays(cells):
    n = rolled(cells)
    return (n == 3) or (cells == 1 and n == 2)


@wrong("wrap", None, "(6")
def lacks_mode_same(cells):
    return decided(cells, signal.convolve2d(cells, RING, boundary="wrap"))


@wrong("wrap", "counts returned", "apply the rule")
def stops_at_counts(cells):
    return rolled(cells)


@wrong("wrap", None, "Cells must be 0 or 1")
def probabilities(cells):
    return 1 / (1 + np.exp(3 - rolled(np.asarray(cells))))


@wrong("wrap", "centre cell counted", "not its own neighbour")
def counts_itself(cells):
    return decided(cells, rolled(cells) + cells)


@wrong("dead", "updated in place", "given a list of lists")
def shares_rows(grid):
    new = [] + grid  # noqa: RUF005
    for r, c in places(grid):
        new[r][c] = int(lives(grid[r][c], inside(grid, r, c).count(1)))
    return new


@wrong("dead", "updated in place", "in '.' and '*'")
def stars_in_place(grid):
    for r, c in places(grid):
        grid[r][c] = "*" if lives(grid[r][c] == "*", inside(grid, r, c).count("*")) else "."
    return grid


@wrong("dead", "unwanted wrap", "in ' ' and '#'")
def hashes_that_wrap(grid):
    return hashes_and_spaces(grid)


@wrong("wrap", "centre cell counted", "in 0 and 255")
def bright_and_counts_itself(grid):
    return 255 * decided(grid // 255, (rolled(grid) + grid) // 255)


@wrong("dead", None, "wrong on 7")
def multiplies_a_row(grid):
    new = [[0] * len(grid[0])] * len(grid)
    for r, c in places(grid):
        new[r][c] = int(lives(grid[r][c], sum(inside(grid, r, c))))
    return new


@wrong("dead", None, "and should have shape")
def returns_inside_the_loop(grid):
    new = []
    for row in deep_copies(grid):
        new.append(row)
        return new


@wrong("dead", None, "End it with `return`")
def prints_instead(grid):
    print(deep_copies(grid))


@wrong("dead", None, "IndexError")
def runs_off_the_board(grid):
    return [[sum(grid[r + i][c + j] for i, j in AROUND) == 3 for r, c in places(grid)]]


@wrong("infinite", None, "a dead cell with 3 live neighbours")
def set_without_births(live):
    return live & counts_a_set(live)


@wrong("dead", None, "outside the board")
def set_one_past_its_grid(live):
    return {(r, c) for r, c in counts_a_set(live) if 0 <= r <= 30 and 0 <= c <= 30}


@wrong("dead", None, "It behaves as B3/S2.")
def dict_that_forgets_three(board):
    counts = {(r, c): sum(board.get((r + i, c + j), 0) for i, j in AROUND) for r, c in board}
    return {at: int(n == 3 - board[at]) for at, n in counts.items()}


@wrong("wrap", None, "min()")
def fails_on_an_empty_board(cells):
    top = min(np.argwhere(cells).tolist())[0]
    return np.roll(convolves(np.roll(cells, -top, 0)), top, 0)
