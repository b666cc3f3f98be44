import re
from collections import Counter

import pytest
from game.language import LANGUAGES

from game.pack import pack_path, read_pack
from tests.fakes import read_file

AT_LEAST = {"en": 600, "ru": 450}
LONGEST_ANSWER, LONGEST_QUESTION = 14, 90

each_language = pytest.mark.parametrize("language", LANGUAGES)


def pack(language):
    return read_pack(read_file(pack_path(language)))


def words(text):
    return re.findall(r"[^\W\d]+", text.lower().replace("ё", "е"))


def leaks(answer, question):
    """Words of the question that start like the answer, or that are a part of it."""
    stems = [word[:4] for word in words(answer) if len(word) >= 3]
    return [
        word
        for word in words(question)
        if word.startswith(tuple(stems)) or (len(word) >= 4 and word in "".join(words(answer)))
    ]


def test_the_leak_check_finds_leaks():
    assert leaks("rainbow", "It comes after rain") == ["rain"]
    assert leaks("snowball", "A cold ball") == ["ball"]
    assert leaks("ёжик", "Ежики колючие") == ["ежики"]


@each_language
def test_there_are_enough_questions_in_enough_categories(language):
    assert len(pack(language)) >= AT_LEAST[language]
    sizes = Counter(entry.topic for entry in pack(language))
    assert len(sizes) >= 12 and min(sizes.values()) >= 20


@each_language
def test_every_line_is_a_category_or_an_entry(language):
    lines = read_file(pack_path(language)).splitlines()
    assert [line for line in lines if not re.fullmatch(r"|\[[a-z]+\]|[^|]+ \| [^|_]+", line)] == []


@each_language
def test_no_answer_or_question_comes_twice(language):
    for part in ("answer", "clue"):
        counts = Counter("".join(words(getattr(entry, part))) for entry in pack(language))
        assert [text for text, count in counts.items() if count > 1] == []


@each_language
def test_every_answer_is_in_the_alphabet(language):
    alphabet = LANGUAGES[language][1]
    strays = {c for entry in pack(language) for c in entry.answer if not alphabet.key_for(c)}
    assert strays <= set(" -'’")


@each_language
def test_lengths(language):
    for entry in pack(language):
        assert 4 <= len(entry.answer) <= LONGEST_ANSWER, entry.answer
        assert 10 <= len(entry.clue) <= LONGEST_QUESTION, entry.answer


@each_language
def test_no_question_gives_its_answer_away(language):
    assert [entry.answer for entry in pack(language) if leaks(entry.answer, entry.clue)] == []


@pytest.mark.parametrize(("language", "days"), [("en", 630), ("ru", 616)])
def test_the_daily_order_is_fixed_longer_than_a_year_and_in_the_pack(language, days):
    order = read_file(f"assets/languages/{language}/daily.txt").splitlines()
    assert len(order) == len(set(order)) == days  # another length would move every date
    assert set(order) <= {entry.answer for entry in pack(language)}
