"""Served to a room, the game is not a secure context: no clipboard object, sharing or worker."""

import json
import re

import pytest
from playwright.sync_api import expect


@pytest.fixture
def pupil(new_game, site_url):
    return new_game(site_url.replace("127.0.0.1", "teacher.test"), offline_worker=True)


def pasted(game):
    page = game.page.context.new_page()
    page.set_content("<textarea></textarea>")
    page.locator("textarea").press("ControlOrMeta+v")
    return page.locator("textarea").input_value()


def test_a_link_is_copied(pupil):
    pupil.open("?edit")["list-text"].fill("otter - It floats")
    assert pupil.page.evaluate("navigator.clipboard") is None
    expect(pupil["list-link"]).to_have_value(re.compile(r"^http://teacher\.test.*#list="))
    pupil.button("Copy").click()
    expect(pupil.page.get_by_role("dialog")).to_contain_text("Copied")
    expect(pupil.button("Copy")).to_be_focused()
    assert pasted(pupil) == pupil["list-link"].input_value()


def test_a_result_is_copied_and_a_backup_is_saved(pupil):
    pupil.open("?mode=daily").win()
    pupil.button("Share").press("Enter")
    expect(pupil.page.get_by_role("dialog")).to_contain_text("Copied")
    assert pupil.url in pasted(pupil)

    pupil.open()["open-stats"].click()
    expect(pupil["stat-played"]).to_have_text("1")
    with pupil.page.expect_download() as download:
        pupil.button("Export").click()
    assert json.loads(download.value.path().read_bytes())["app"] == "hangman"
    assert pupil.noise == []
