"""A kernel's totals in a few passes over the board. convolve2d takes a pass for each weight.

A small box uses running sums, a shape with few corners a summed-area table, and any other shape
Fourier transforms.
"""

from itertools import pairwise, product
from typing import Any

import numpy as np
import scipy
from numpy.lib.stride_tricks import sliding_window_view

from life_widget.cells.arrays import Array, Box, Cells, cut_out, live_box
from life_widget.cells.grids import DEAD, WRAP, Grid

_LONG_REACH = 32
_MANY_CORNERS = 100  # with more, Fourier transforms take less time than a pass for each corner
_EXACT_WEIGHT = 2**26  # if the weights' sizes add up to less, a transform errs by under 0.01
_BLOCK = 3072  # the side of the totals that are transformed at once, which bounds the memory
_STRIP = 32  # rows, which stay in the processor's cache


class KernelSums:
    """Gives what `convolve.count` gives, in the smallest integers that hold the totals.

    Sums on the way may overflow. They wrap round, so the totals are still right.
    """

    def __init__(self, kernel: Array) -> None:
        self.shape = height, width = kernel.shape
        least, most = kernel[kernel < 0].sum(), kernel[kernel > 0].sum()
        self.dtype = next(
            dtype
            for dtype in (np.uint8, np.int16, np.int32, np.int64)
            if np.iinfo(dtype).min <= least and most <= np.iinfo(dtype).max
        )
        self.centre = int(kernel[height // 2, width // 2])
        self.is_box = self.centre in (0, 1) and (kernel == 1).sum() == kernel.size - 1 + self.centre
        # A summed-area table is read only at the corners of each rectangle of equal weights.
        corners = np.diff(np.diff(np.pad(kernel, 1), axis=0), axis=1)
        self.places = np.argwhere(corners).tolist()
        self.weights = corners[corners != 0].astype(self.dtype)
        self.kernel = kernel
        self.uses_transform = len(self.places) > _MANY_CORNERS and most - least < _EXACT_WEIGHT
        self._last_transform: tuple[tuple[int, ...], Array] = (), kernel  # a size, and the kernel's

    def __reduce__(self) -> tuple[Any, ...]:
        return KernelSums, (self.kernel,)

    def __call__(self, cells: Cells, grid: Grid) -> Array:
        alive, reach = (cells == 1).view(np.uint8), max(self.shape) // 2
        is_one_block = 2 * reach < min(cells.shape) and cells.size <= _BLOCK**2
        if self.uses_transform and grid.edges == WRAP and is_one_block:  # it needs no padding
            to_centre = [-(side // 2) for side in self.shape]
            return np.roll(self._on_torus(alive, cells.shape), to_centre, (0, 1))
        if grid.edges != DEAD or reach < _LONG_REACH:
            return self._within(grid.padded(alive, reach), reach)
        # On the plane, such a rule is given wide borders, which are mostly empty.
        totals = np.zeros(cells.shape, self.dtype)
        if live := live_box(alive):
            near = live.grown(reach) & grid.box
            totals[near.slices] = self._within(cut_out(alive, near.grown(reach)), reach)
        return totals

    def _within(self, padded: Array, margin: int) -> Array:
        """The totals of all but the margin."""
        (height, width), (rows, cols) = self.shape, (side - 2 * margin for side in padded.shape)
        seen = Box.at(
            margin - height // 2, margin - width // 2, (rows + height - 1, cols + width - 1)
        )
        if self.uses_transform:
            return self._in_blocks(padded[seen.slices], np.zeros((rows, cols), self.dtype))
        around = padded[seen.slices].astype(self.dtype, copy=False)
        if self.is_box and margin < _LONG_REACH:
            # Summing along all the rows as one line is three times as fast as row by row.
            line = _running_sums(_running_sums(around, height).ravel(), width)
            totals: Array = sliding_window_view(line, cols)[:: around.shape[1]]
            return totals if self.centre else totals - padded[margin:, margin:][:rows, :cols]
        table: Array = np.zeros(np.add(around.shape, 1), self.dtype)
        around.cumsum(1, self.dtype, out=table[1:, 1:])
        for above, row in pairwise(table):  # much faster than cumsum down the columns
            row += above
        totals = np.zeros((rows, cols), self.dtype)
        for (top, left), weight in zip(self.places, self.weights, strict=True):
            part = table[top : top + rows, left : left + cols]
            totals += part if weight == 1 else part * weight
        return totals

    def _in_blocks(self, around: Array, totals: Array) -> Array:
        """Fill in the totals by transforms of a block at a time, and only of its live part."""
        down, across = (side - 1 for side in self.shape)
        for top, left in product(*(range(0, side, _BLOCK) for side in totals.shape)):
            block = totals[top : top + _BLOCK, left : left + _BLOCK]
            cells = around[top:, left:][: len(block) + down, : block.shape[1] + across]
            if live := live_box(cells):
                reached = Box(live.top - down, live.left - across, live.bottom, live.right)
                sides = map(min, reached.shape, cells.shape)  # what wraps round is not used
                size = tuple(scipy.fft.next_fast_len(side, real=True) for side in sides)
                wanted = reached & Box.at(0, 0, block.shape)
                sums = self._on_torus(cells[live.slices], size)
                block[wanted.slices] = sums[wanted.moved(-reached.top, -reached.left).slices]
        return totals

    def _on_torus(self, cells: Array, size: tuple[int, ...]) -> Array:
        """The totals on a torus of that size, each at its kernel's bottom right corner.

        A convolution is a product of Fourier transforms. Rounding makes it exact.
        """
        last_size, of_kernel = self._last_transform
        if size != last_size:
            of_kernel = _transformed(self.kernel[::-1, ::-1], size)
            self._last_transform = size, of_kernel
        spectrum = _transformed(cells, size)
        spectrum *= of_kernel
        spectrum = scipy.fft.ifft(spectrum, axis=0, overwrite_x=True)
        totals = np.empty(size, self.dtype)
        for top in range(0, len(totals), _STRIP):
            rows = slice(top, top + _STRIP)
            totals[rows] = scipy.fft.irfft(spectrum[rows], size[1]).round()
        return totals


def _transformed(values: Array, size: tuple[int, ...]) -> Array:
    """`rfft2`, in less time and memory: it skips the rows of padding, and works in place."""
    spectrum = np.zeros((size[0], size[1] // 2 + 1), complex)
    for top in range(0, len(values), _STRIP):
        rows = values[top : top + _STRIP].astype(float)
        spectrum[top : top + len(rows)] = scipy.fft.rfft(rows, size[1])
    return np.asarray(scipy.fft.fft(spectrum, axis=0, overwrite_x=True))


def _running_sums(rows: Array, length: int) -> Array:
    """The sum of every `length` rows in a run. Each binary digit of `length` doubles the run."""
    sums, run = rows, 1
    for digit in f"{length:b}"[1:]:
        sums, run = sums[:-run] + sums[run:], 2 * run
        if digit == "1":
            sums, run = sums[:-1] + rows[run:], run + 1
    return sums
