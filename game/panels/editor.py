"""The list editor. Each change starts a new job: read the text, compress it, show both at once.

A job that a later change has overtaken is dropped, so the link always matches the text.
"""

from game.lists.cells import write_rows
from game.lists.encoding import file_text
from game.lists.kvtml import is_document, read_kvtml
from game.lists.limits import LARGEST_FILE, LONGEST_CHAT_LINK, LONGEST_TITLE, Refused
from game.lists.link import PREFIX, SharedList, payload, seal
from game.lists.reader import Reading, tidy, within_limits
from game.modes.context import Context
from game.panels.base import BasePanel
from game.panels.choices import choice
from game.store.places import Places
from game.store.settings import SETTINGS
from game.store.shelf import Shelf, WordList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from game.data import Address, Choice, Editor, Events, Preview, Remark
    from game.ports import Upload

_PAGE_ROWS = 200
_QUOTED_CHARACTERS = 40


class Panel(BasePanel):
    def __init__(self, context: Context, address: "Address") -> None:
        super().__init__(context, address)
        self._host = context.host
        self._shelf = Shelf(context.records, context.new_id)
        self._rewrites = 0
        self._rows_shown = _PAGE_ROWS
        self._refusal = self._message = self._fragment = ""
        self._is_saved = True
        self._job: Iterator[None] | None = None
        self._reading = Reading(self._host, self._host.files)
        self._preview = self._describe_reading()
        self._show(self._shelf.new() if address.get("edit") == "new" else self._shelf.last_open())
        link = address.get("list")
        if link:
            self._open(lambda: PREFIX + link)

    def describe(self) -> "Editor":
        say, words = self.context.say, self._list
        link = self._link()
        warnings = [self._message] if self._message else []
        if len(link) > LONGEST_CHAT_LINK:
            warnings.append("link.long")
        if not self._is_saved:
            warnings.append("editor.unsaved")
        return {
            "rewrites": self._rewrites,
            "lists": ("pick", words.id, self._names),
            "text": words.text,
            "title": words.options["title"],
            "suggested_title": self._reading.title,
            "longest_title": LONGEST_TITLE,
            "figure": self._figure(),
            "swap": words.options["swap"],
            "refusal": self._refusal and say(self._refusal),
            "preview": self._preview,
            "link": link,
            "message": " ".join([say(key) for key in warnings]),
        }

    def refresh(self) -> None:
        stored = self._shelf.get(self._list.id)
        if stored.stored not in (None, self._list.stored):
            self._show(stored)

    def on_text(self, text: str) -> None:
        if _needs_opening(text):
            self._open(lambda: text)
        else:
            self._list.text = text
            self._change()

    def on_title(self, title: str) -> None:
        self._change(title=title)

    def on_figure(self, figure: str) -> None:
        self._change(figure=figure)

    def on_swap(self, _: object) -> None:
        self._change(swap=not self._list.options["swap"])

    def on_pick(self, list_id: str) -> None:
        self._show(self._shelf.get(list_id) if list_id else self._shelf.new())
        self._shelf.mark_open(self._list)

    def on_file(self, file: object) -> None:
        def arrive(upload: "Upload | None") -> None:
            self._refusal = "file.unreadable"
            if upload:
                self._open(lambda: file_text(upload))

        self._host.files.read(file, LARGEST_FILE, arrive)

    def on_more(self, _: object) -> None:
        self._rows_shown += _PAGE_ROWS
        self._preview = self._describe_reading()

    def on_copy(self, _: object) -> None:
        if self._fragment:
            self._host.copy(self._link(), self._report)

    def on_share(self, _: object) -> None:
        if self._fragment:
            self._host.share(self._link(), self._report)

    def on_play(self, _: object) -> "Events":
        if not self._fragment:
            return []
        # Its author starts from the top each time.
        Places(self.context.records, self.context.save).forget(self._fragment.rpartition(".")[2])
        return [("go", {"list": self._fragment})]

    def _figure(self) -> "Choice":
        chosen = self._list.options["figure"] or self.context.settings.chosen.get("figure", "")
        return choice(self.context, SETTINGS["figure"], chosen, "figure")

    def _link(self) -> str:
        return self._fragment and self._host.link(PREFIX + self._fragment)

    def _report(self, outcome: str) -> None:
        self._message = {"copied": "share.copied", "failed": "link.copy-yourself"}.get(outcome, "")

    def _open(self, fetch: "Callable[[], str]") -> None:
        """A file or a link becomes a list of its own. If it is refused, nothing changes."""
        title, figure, rows = "", "", None
        try:
            text = fetch()
            if _is_link(text):
                shared = SharedList(text.strip().partition(PREFIX)[2], self._host)
                title, figure = shared.title, shared.figure
                rows = [(entry.answer, entry.clue) for entry in shared.entries]
            elif is_document(text):
                title, rows = read_kvtml(text, self._host.files)
            else:
                text = within_limits(text)
        except Refused as refusal:
            self._refusal = refusal.args[0]
            return
        if rows is not None:
            say = self.context.say
            text = write_rows([(say("editor.word"), say("editor.clue"))] + rows)
        title = title[:LONGEST_TITLE]
        twins = [e for e in self._shelf.lists() if (e.text, e.options["title"]) == (text, title)]
        words = twins[0] if twins else self._shelf.new()
        words.text = text
        words.options.update(title=title, figure=figure)
        self._is_saved = self._shelf.save(words, self._host.now())
        self._show(words)

    def _show(self, words: WordList) -> None:
        self._list = words
        self._rewrites += 1
        say = self.context.say
        self._names = [(e.id, _name(e) or say("editor.untitled")) for e in self._shelf.lists()]
        if words.id not in dict(self._names):
            self._names.insert(0, (words.id, say("editor.untitled")))
        self._names.append(("", say("editor.new")))
        self._restart()

    def _change(self, **options: object) -> None:
        self._list.options.update(options)
        self._is_saved = self._shelf.save(self._list, self._host.now())
        self._restart()

    def _restart(self) -> None:
        self._fragment = self._refusal = self._message = ""
        reading = Reading(self._host, self._host.files)
        self._job = reading.read(self._list.text, self._list.options["swap"])
        self._step(self._job, reading)

    def _step(self, job: "Iterator[None]", reading: Reading) -> None:
        def finish(compressed: str) -> None:
            if job is self._job:
                self._reading, self._fragment = reading, compressed and seal(compressed)
                self._preview = self._describe_reading()

        if job is not self._job:
            return
        try:
            next(job)
            self._host.later(lambda: self._step(job, reading))
        except Refused as refusal:
            self._refusal, reading = refusal.args[0], Reading(self._host, self._host.files)
            finish("")
        except StopIteration:
            title = tidy(self._list.options["title"])[:LONGEST_TITLE] or reading.title
            if reading.entries:
                self._host.files.compress(
                    payload(title, self._figure()[1], reading.entries), finish
                )
            else:
                finish("")

    def _describe_reading(self) -> "Preview":
        reading, shown, say = self._reading, self._rows_shown, self.context.say
        notes = [self._remark("note.", note) for note in reading.notes[:shown]]
        if reading.extra_columns_line:
            notes.append(say("note.columns", line=reading.extra_columns_line))
        rows = (reading.entries, reading.problems, reading.notes)
        return {
            "count": len(reading.entries),
            "entries": [(entry.answer, entry.clue) for entry in reading.entries[:shown]],
            "problems": [self._remark("problem.", each) for each in reading.problems[:shown]],
            "notes": notes,
            "hidden": sum(max(len(each) - shown, 0) for each in rows),
        }

    def _remark(self, group: str, remark: "Remark") -> str:
        line, reason, text, detail = remark
        quoted = tidy(text[:_QUOTED_CHARACTERS]) + "…" * (len(text) > _QUOTED_CHARACTERS)
        say = self.context.say
        return say("editor.line", line=line, text=quoted, why=say(group + reason, detail=detail))


def _is_link(text: str) -> bool:
    return PREFIX in text and len(text.split(None, 1)) == 1


def _needs_opening(text: str) -> bool:
    return _is_link(text) or is_document(text)


def _name(words: WordList) -> str:
    return str(words.options["title"]) or tidy(words.text[:_QUOTED_CHARACTERS])
