import string
import unicodedata

import numpy as np
import pytest

from life_widget import Board, LifeError, Pattern

lettering = Pattern.lettering


def test_a_name():
    assert str(lettering("Ada")).split() == [
        ".OOO......O......",
        "O...O.....O......",
        "O...O..OOOO..OOO.",
        "OOOOO.O...O.....O",
        "O...O.O...O..OOOO",
        "O...O.O...O.O...O",
        "O...O..OOOO..OOOO",
    ]


@pytest.mark.parametrize("height", [7, 12, 21])
def test_no_two_characters_look_alike(height):
    characters = string.printable.strip() + "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿßæœłđčřšžőąęșğ\u0131İÉÅệ♥"
    drawn = {lettering(f"H{character}H", height) for character in characters}
    assert len(drawn) == len(characters)


@pytest.mark.parametrize("height", [5, 6])
def test_low_capitals_and_digits_differ(height):
    assert len({lettering(each, height) for each in string.ascii_uppercase + string.digits}) == 36


@pytest.mark.parametrize("height", [5, 6, 7, 8, 10, 14, 33, 100])
def test_capitals_have_the_height_asked_for(height):
    assert lettering(string.ascii_uppercase, height).shape[0] == height


@pytest.mark.parametrize("height", [5, 7, 20])
def test_an_accent_stands_clear_above_its_letter(height):
    plain, accented = lettering("E", height).cells, lettering("É", height).cells
    assert np.array_equal(accented[-height:], plain)
    assert accented[0].any() and not accented[-height - 1].any()


def test_text_as_keyboards_give_it():
    assert lettering(unicodedata.normalize("NFD", "Zoë")) == lettering("Zoë")
    assert lettering(" O\u2019Neil\u00a0A\r\nB\n") == lettering("O'Neil A\nB")


def test_lines_are_centred_and_never_touch():
    cells = lettering("HHH\nI").cells
    assert np.array_equal(cells[:7], lettering("HHH").cells)
    assert np.array_equal(cells[9:, 7:10], lettering("I").cells)
    assert lettering("g\nÉ").shape[0] == lettering("g").shape[0] + 2 + lettering("É").shape[0]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Ada 日"], "'日'"),
        (["Й"], "'Й'.*cyrillic"),
        (["한글"], "'한'.*hangul syllable"),
        (["a\0"], "U?\\+0000"),
        ([" \n"], "some text"),
        ([42], "some text"),
        (["A", 4], "at least 5"),
        (["A", 10**9], "at most 500"),
        (["A" * 10**5, 500], "Too many"),
    ],
)
def test_refusals(arguments, words):
    with pytest.raises(LifeError, match=words):
        lettering(*arguments)


@pytest.mark.parametrize("read", [Pattern.from_text, Board])
def test_words_given_as_a_pattern_point_to_lettering(read):
    with pytest.raises(LifeError, match=r"Pattern.lettering\('Ada'\)"):
        read("Ada")
