"""A list's link and its pupils' links, for the tests of results and paper."""

from game.lists.attempt import PREFIX, Attempt
from game.lists.link import payload, seal
from game.round import Entry
from tests.fakes import compressed


def list_link(*lines, title="Animals"):
    """Each line is a word, then perhaps "=" and its clue."""
    entries = [Entry(*line.split("=", 1)) for line in lines]
    return seal(compressed(payload(title, "", entries, ("", "")).encode()), 2)


def result_link(words, name, marks, run="a1"):
    return "https://example.org/" + PREFIX + Attempt(words[-8:], run, marks, name).link()
