"""Statistics: five figures, a chart that is also a table, and the backup buttons."""

from game.ui.dom import button, el
from game.ui.fields import file_button, panel_body
from game.ui.view import PanelView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

    from game.data import StatsPanel
    from game.ports import Say


class Content(PanelView):
    def __init__(self, say: "Say", _: "StatsPanel") -> None:
        self._say = say
        self._figures = el("dl.figures")
        self._bars = el("tbody")
        self._message = el("p.message", role="alert")
        self._reset = button((say("stats.reset"), "reset", ""))
        self._no = button((say("stats.no"), "no", ""), aria_describedby="stats-message")
        self._message.setAttribute("id", "stats-message")
        self._tools = el(
            "div.row",
            button((say("backup.export"), "export", "")),
            file_button(say("backup.import"), "import"),
            self._reset,
        )
        self._answers = el("div.row", button((say("stats.yes"), "yes", "")), self._no)
        titles = [el("th", say(key), scope="col") for key in ("misses", "stats.won")]
        chart = el(
            "table.chart",
            el("caption", say("stats.chart")),
            el("thead.visually-hidden", el("tr", *titles)),
            self._bars,
        )
        super().__init__(
            panel_body(self._figures, chart, self._message, self._tools, self._answers)
        )

    def update(self, stats: "StatsPanel") -> None:
        if self.changed("figures", stats["figures"]):
            self._figures.replaceChildren(*[self._figure(*each) for each in stats["figures"]])
        if self.changed("wins", stats["wins"]):
            most = max(stats["wins"]) or 1
            self._bars.replaceChildren(*[_bar(*each, most) for each in enumerate(stats["wins"])])
        if self.changed("message", stats["question"] or stats["message"]):
            self._message.textContent = stats["question"] or stats["message"]
            self._message.classList.toggle("good", stats["is_good"])
        is_asking = bool(stats["question"])
        if self.changed("asking", is_asking):
            self._tools.hidden, self._answers.hidden = is_asking, not is_asking
            (self._no if is_asking else self._reset).focus()  # no effect before the dialog opens

    def _figure(self, name: str, number: int) -> "Element":
        value = el("dd", str(number), data_testid="stat-" + name)
        return el("div", el("dt", self._say("stats." + name)), value)


def _bar(misses: int, wins: int, most: int) -> "Element":
    bar = el("span.bar" if wins else "span.bar.none", str(wins))
    bar.style.setProperty("--share", str(wins / most))
    return el("tr", el("th", str(misses), scope="row"), el("td", bar))
