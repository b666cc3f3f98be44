"""The daily puzzle: the local date picks an entry of a fixed order.

The order is a file of its own, so adding questions to the pack moves no date's puzzle.
"""

from game.days import day_number
from game.modes.context import Context
from game.modes.sharing import Sharing, marks
from game.modes.solo import Solo
from game.modes.table import DEFAULT
from game.round import Entry, Round
from game.store.calendar import Calendar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Address, Events, Result, Screen

ROUNDS_REMEMBERED = 12

_RECORD = "daily"
_SHAPE = {"moves": {str: [str]}, "order": [str]}


class Mode(Solo):
    def __init__(self, context: Context, address: "Address") -> None:
        super().__init__(context, address)
        self._calendar = Calendar(context.records, context.save)
        self._sharing = Sharing(context)
        self._date = context.host.today()
        self._puzzle = f"{self.language}:{day_number(self._date)}"
        self.round_id = "daily:" + self._puzzle

    def deal(self) -> Entry:
        pack = self.context.language.pack("daily")
        return pack.at(day_number(self._date) % pack.size)

    def heading(self, entry: Entry) -> str:
        date = self.context.host.date_name(self._date, self.context.say.language)
        return date + " · " + super().heading(entry)

    def refresh(self) -> None:
        """Stand where the furthest attempt stands: a finished one, else the longest."""
        current, context = self.round, self.context
        if not current:
            return
        context.save.refresh()
        attempts = (
            context.records.read(_RECORD, _SHAPE)["moves"].get(self._puzzle, current.moves),
            list(context.save.profile["daily"].get(self._puzzle, "")),  # an older tab's
        )
        if attempts[0] != current.moves:
            current.replay(attempts[0])
        if attempts[1] and not current.outcome:
            length = len(current.moves)
            current.replay(attempts[1])
            if not current.outcome and len(current.moves) <= length:
                current.replay(attempts[0])

    def keep(self, current: Round) -> bool:
        with self.context.records.edit(_RECORD, _SHAPE) as record:
            # By last use, not by date: neither an old tab nor a wrong clock may push today out.
            order = [each for each in record["order"] if each != self._puzzle] + [self._puzzle]
            record["order"] = order[-ROUNDS_REMEMBERED:]
            record["moves"][self._puzzle] = current.moves
            record["moves"] = {key: record["moves"].get(key, []) for key in record["order"]}
        if not current.outcome or self._puzzle in self._calendar.outcomes():
            return False
        today = day_number(self.context.host.today())
        self._calendar.mark(self._puzzle, current.outcome, current.guesses, today)
        return True

    def describe(self, screen: "Screen") -> None:
        super().describe(screen)
        say = self.context.say
        if not screen["outcome"] and not screen["notice"] and self._is_out_of_date():
            screen["notice"] = {
                "text": say("daily.new"),
                "actions": [(say("daily.play"), "today", "")],
            }

    def conclude(self, result: "Result", current: Round) -> None:
        say = self.context.say
        result["next_label"] = say("notice.to-quiz")
        result["main"] = (say("share"), "share", "")
        if self._is_out_of_date():
            result["notes"].append(say("daily.new"))
            result["actions"].append((say("daily.play"), "today", ""))
        else:
            hours, minutes = divmod(self.context.host.minutes_to_midnight(), 60)
            result["notes"].append(say("daily.next", hours=hours, minutes=minutes))
        self._sharing.conclude(result)

    def on_today(self, _: object) -> "Events":
        return [("go", {"mode": "daily"})]

    def on_again(self, _: object) -> "Events":
        return [("go", {"mode": DEFAULT.name})]

    def on_share(self, _: object) -> None:
        current, context = self.round, self.context
        if current and current.outcome:
            score = "perfect" if not current.misses else current.outcome
            line = context.say(
                "daily.share",
                date="{}-{:02}-{:02}".format(*self._date),
                marks=marks(current),
                score=context.say("daily.score." + score, count=current.misses),
                address=context.host.link("?mode=daily&lang=" + self.language),
            )
            self._sharing.share(line)

    def _is_out_of_date(self) -> bool:
        return self.context.host.today() != self._date
