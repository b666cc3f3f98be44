"""From a pupil's finish screen to the teacher's table, and onto paper."""

import csv
import io

from playwright.sync_api import expect

from tests.e2e.scanner import scan
from tests.lesson import list_link

NAME = "=Ёж <b>Zoë</b>"


def test_a_result_travels_by_its_code_to_the_teacher_s_table(new_game):
    words = list_link("cat=pet", "ёж=колючий")
    pupil = new_game(color_scheme="dark").open("#list=" + words)
    lost = pupil.secret
    pupil.lose()
    pupil.again()
    pupil.win()
    pupil["pupil-name"].press_sequentially(NAME)
    link = pupil["result-link"].input_value()
    pupil.reload()
    pupil.page.keyboard.press("Enter")
    expect(pupil["result-link"]).to_have_value(link)
    expect(pupil["finish-word"].first).to_have_text(lost + "not guessed")
    pupil.expect_on_screen("[data-testid=result], [data-testid=result-link]")
    pupil.expect_accessible()
    pupil["qr-enlarge"].click()
    assert scan(pupil["qr-large"]) == link
    pupil.expect_accessible()
    pupil.page.keyboard.press("Escape")
    expect(pupil["pupil-name"]).to_be_visible()

    teacher = new_game().open(link.removeprefix(pupil.url))
    expect(teacher["results-row"]).to_contain_text(NAME)
    teacher["results-text"].fill(f"{link}\n{link[:-3]}\n{pupil.url}#list={words}")
    expect(teacher["results-report"]).to_contain_text("cut short")
    expect(teacher["results-hardest"]).to_contain_text(lost)
    teacher.expect_accessible()
    with teacher.page.expect_download() as download:
        teacher["results-export"].click()
    text = download.value.path().read_bytes().decode()
    assert (download.value.suggested_filename, text[:2]) == ("Animals.csv", '\ufeff"')
    head, row = csv.reader(io.StringIO(text[1:]))
    assert (head[3], row) == (lost, ["'" + NAME, "1", "6", "6", "0", ""])

    teacher.button("Delete all").click()
    teacher.page.get_by_role("alertdialog").get_by_role("button", name="Delete").click()
    expect(teacher["results-row"]).to_have_count(0)


def test_a_long_list_prints_on_several_pages_with_a_code_that_scans(game):
    words = list_link(*[f"word {number}=clue {number * 7919}" for number in range(59)], "cat=🐈")
    game.resize(800, 1000)
    game.open("?results#list=" + words)
    game["results-paper"].click()
    expect(game["paper-sheet"].locator("li")).to_have_count(60)
    expect(game.page.locator(".sheet-picture")).to_have_text("🐈")
    game.expect_accessible()
    pdf = game.page.pdf(format="A4")
    assert pdf.count(b"/Type /Page\n") == 3
    game.page.get_by_label("Take-home").click()
    assert scan(game["paper-qr"]) == f"{game.url}#list={words}"
