import pytest

from tools.bench.measures import new_page, visit
from tools.content.languages import folders

BUDGET = 320_000
RUNTIME = 250_000  # less would mean that the count had missed something


@pytest.mark.parametrize("language", [folder.code for folder in folders()])
def test_the_download_before_ready_is_within_budget(browser, site_url, language):
    with new_page(browser) as page:
        visit(page, f"{site_url}?lang={language}")
        assert RUNTIME < page.evaluate("document.fonts.ready.then(probe.bytes)") <= BUDGET
