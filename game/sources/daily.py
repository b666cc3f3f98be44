"""The daily puzzle: the local date picks a line of a fixed list of answers.

The list is a file of its own, so adding questions to the pack moves no date's puzzle.
"""

from game.days import day_number, record_daily
from game.library import Unavailable
from game.modes import DEFAULT_MODE
from game.round import MAX_MISSES, Entry, Round
from game.sources.base import BaseSource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Notice, Profile, Result

# Enough that a flight across the date line cannot make a puzzle count twice.
_DAYS_REMEMBERED = 3


class Source(BaseSource):
    _sharing = ""

    def deal(self) -> Entry:
        session = self.session
        order = session.library.load(f"assets/languages/{session.language}/daily.txt", str.splitlines)
        self._date = session.host.today()
        self._day = day_number(self._date)
        self._key = f"{session.language}:{self._day}"
        self._sharing = ""
        session.save.refresh()
        for entry in self.questions():
            if entry.answer == order[self._day % len(order)]:
                return entry
        raise Unavailable

    def heading(self, entry: Entry) -> str:
        date = self.session.host.date_name(self._date, self.session.language)
        return date + " · " + super().heading(entry)

    def resume(self, current: Round, profile: "Profile") -> None:
        saved = profile["daily"].get(self._key, "")
        if len(saved) > len(current.guesses):
            current.replay(saved)

    def keep(self, current: Round, profile: "Profile") -> None:
        near = [str(self._day + step) for step in range(-_DAYS_REMEMBERED, _DAYS_REMEMBERED + 1)]
        rounds = {key: play for key, play in profile["daily"].items() if key.split(":")[-1] in near}
        rounds[self._key] = current.guesses
        profile["daily"] = rounds
        if current.outcome:
            record_daily(profile["stats"], current.outcome, self._day)

    def complete(self, result: "Result", current: Round) -> None:
        say = self.session.say
        result["actions"] = [
            (say("share"), "in-mode", "share"),
            (say("stats.title"), "open", "stats"),
        ]
        if self._is_out_of_date():
            result["notes"].append(say("daily.new"))
            result["actions"][1] = (say("daily.play"), "in-mode", "today")
        else:
            hours, minutes = divmod(self.session.host.minutes_to_midnight(), 60)
            result["notes"].append(say("daily.next", hours=hours, minutes=minutes))
        if self._sharing in ("copied", "failed"):
            result["message"] = say("share." + self._sharing)
        if self._sharing == "failed":
            result["copy_text"] = self._share_text(current)

    def offer(self) -> "Notice | None":
        current, say = self.session.round, self.session.say
        if current and not current.outcome and self._is_out_of_date():
            return {"text": say("daily.new"), "actions": [(say("daily.play"), "in-mode", "today")]}
        return None

    def act(self, action: str) -> None:
        def shared(outcome: str) -> None:
            self._sharing = outcome

        if action == "today":
            self.session.deal()
        elif self.session.round:
            self.session.host.share(self._share_text(self.session.round), shared)

    def move_on(self) -> None:
        self.session.start(DEFAULT_MODE)

    def _is_out_of_date(self) -> bool:
        return self.session.host.today() != self._date

    def _share_text(self, current: Round) -> str:
        session = self.session
        return session.say(
            "daily.share",
            date="{}-{:02}-{:02}".format(*self._date),
            marks="".join("✅" if current.is_hit(key) else "❌" for key in current.guesses),
            misses=f"{current.misses}/{MAX_MISSES}",
            address=session.host.link("?mode=daily&lang=" + session.language),
        )
