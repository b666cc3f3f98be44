"""The list editor. Each change starts a new job: read the text, compress it, show both at once.

A job that a later change has overtaken is dropped, so the link always matches the text.
"""

from game.lists.cells import write_rows
from game.lists.draft import Draft
from game.lists.encoding import file_text
from game.lists.kvtml import is_document, read_kvtml
from game.lists.limits import LARGEST_FILE, LONGEST_CHAT_LINK, LONGEST_TITLE, Refused
from game.lists.link import PREFIX, SharedList, payload, seal
from game.lists.reader import Reading, tidy, within_limits
from game.modes import LIST_MODE
from game.panels.base import BasePanel
from game.screen import chosen_figure

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from game.data import Editor, Preview, Remark
    from game.ports import Files, Upload
    from game.session import Session

_PAGE_ROWS = 200
_QUOTED_CHARACTERS = 40


class Panel(BasePanel):
    def __init__(self, session: "Session", files: "Files") -> None:
        super().__init__(session, files)
        self._draft = Draft(session.host.storage)
        self._draft.figure = self._draft.figure or chosen_figure(session)["id"]
        self._rewrites = 0
        self._rows_shown = _PAGE_ROWS
        self._refusal = self._message = self._fragment = ""
        self._is_saved = True
        self._job: Iterator[None] | None = None
        self._reading = Reading(session.host, files)
        self._preview = self._describe_reading()
        link, session.link_to_edit = session.link_to_edit, ""
        if link:
            self._replace(lambda: PREFIX + link)
        self._restart()

    def describe(self) -> "Editor":
        say, draft = self.session.say, self._draft
        link = self._link()
        warnings = [self._message] if self._message else []
        if len(link) > LONGEST_CHAT_LINK:
            warnings.append("link.long")
        if not self._is_saved:
            warnings.append("editor.unsaved")
        return {
            "rewrites": self._rewrites,
            "text": draft.text,
            "title": draft.title,
            "suggested_title": self._reading.title,
            "longest_title": LONGEST_TITLE,
            "figure": self.figure_choice(draft.figure),
            "swap": draft.swap,
            "refusal": self._refusal and say(self._refusal),
            "preview": self._preview,
            "link": link,
            "message": " ".join([say(key) for key in warnings]),
        }

    def act(self, intent: str, value: "Any") -> None:
        draft, host = self._draft, self.session.host
        self._message = ""
        if intent == "file":
            self.files.read(value, LARGEST_FILE, self._open_file)
        elif intent == "more":
            self._rows_shown += _PAGE_ROWS
            self._preview = self._describe_reading()
        elif intent in ("copy", "share", "play"):
            if self._fragment and intent == "play":
                self._play()
            elif self._fragment:
                (host.copy if intent == "copy" else host.share)(self._link(), self._report)
        else:
            self._refusal = ""
            if intent == "text":
                draft.text = value
            elif intent == "swap":
                draft.swap = not draft.swap
            else:
                setattr(draft, intent, value)  # the title or the figure
            self._restart()

    def _link(self) -> str:
        return self._fragment and self.session.host.link(PREFIX + self._fragment)

    def _report(self, outcome: str) -> None:
        self._message = {"copied": "share.copied", "failed": "link.copy-yourself"}.get(outcome, "")

    def _play(self) -> None:
        session = self.session
        with session.save as profile:  # its author starts from the top each time
            list_id = self._fragment.rpartition(".")[2]
            profile["lists"] = [each for each in profile["lists"] if each["id"] != list_id]
        session.link = self._fragment
        session.close_panel()
        session.choose_mode(LIST_MODE, again=True)

    def _open_file(self, upload: "Upload | None") -> None:
        self._refusal = "" if upload else "file.unreadable"
        if upload:
            self._replace(lambda: file_text(upload))
            self._restart()

    def _replace(self, fetch: "Callable[[], str]") -> None:
        """Start a new draft from a file or a link. If that is refused, the draft stays."""
        draft, title, rows = self._draft, "", None
        try:
            text = fetch()
            if _is_link(text):
                shared = SharedList(text.strip().partition(PREFIX)[2], self.session.host)
                title, draft.figure = shared.title, shared.figure
                rows = [(entry.answer, entry.clue) for entry in shared.entries]
            elif is_document(text):
                title, rows = read_kvtml(text, self.files)
            else:
                text = within_limits(text)
        except Refused as refusal:
            self._refusal = refusal.args[0]
            return
        if rows is not None:
            say = self.session.say
            text = write_rows([(say("editor.word"), say("editor.clue"))] + rows)
        draft.text, draft.title, draft.swap = text, title[:LONGEST_TITLE], False
        self._rewrites += 1

    def _restart(self) -> None:
        draft = self._draft
        if _needs_opening(draft.text):
            self._replace(lambda: draft.text)
        self._is_saved = draft.save()
        self._fragment = ""
        reading = Reading(self.session.host, self.files)
        self._job = reading.read("" if _needs_opening(draft.text) else draft.text, draft.swap)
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
            self.session.host.later(lambda: self._step(job, reading))
        except Refused as refusal:
            self._refusal, reading = refusal.args[0], Reading(self.session.host, self.files)
            finish("")
        except StopIteration:
            title = tidy(self._draft.title)[:LONGEST_TITLE] or reading.title
            if reading.entries:
                self.files.compress(payload(title, self._draft.figure, reading.entries), finish)
            else:
                finish("")

    def _describe_reading(self) -> "Preview":
        reading, shown, say = self._reading, self._rows_shown, self.session.say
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
        say = self.session.say
        return say("editor.line", line=line, text=quoted, why=say(group + reason, detail=detail))


def _is_link(text: str) -> bool:
    return PREFIX in text and len(text.split(None, 1)) == 1


def _needs_opening(text: str) -> bool:
    return _is_link(text) or is_document(text)
