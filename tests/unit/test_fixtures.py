"""Stored records that belong to no one feature's tests."""

import json

from tests.fakes import FakeHost, FakeStorage, read_file
from tests.player import Player

LINK = "2.c8zLzE3MKebkSk4s4eRKyU_n5MpIzeMEABcAAA.9e148fad"


def holding(items, **address):
    return Player(FakeHost(FakeStorage(items)), **address)


def rounds():
    return json.loads(read_file("tests/fixtures/rounds-v1.json"))


def test_a_version_1_note_of_a_round_is_counted():
    player = holding(rounds())
    assert player.stats["wins"] == [0, 0, 1, 0, 0, 0]
    tally = json.loads(player.host.storage.items["hangman:tallies"])["modes"]["quiz"]
    assert tally == {"2": 1, "rated": 1, "misses": 2, "par": 1}


def test_a_version_1_place_gives_the_same_result_link():
    finish = holding(rounds(), list=LINK).screen["result"]["own"][1]
    assert finish["link"].endswith("#result=1.9e148fad.671a7c68.3.GQ.QW5u.a9b24660")


def test_the_first_release_s_draft_opens():
    editor = holding({"hangman:draft": read_file("tests/fixtures/draft-v1.txt")}, edit="").panel
    assert (editor["title"], editor["preview"]["entries"]) == ("Pets", [("cat", "purrs")])
