"""One visit: what the player chose, the round on the table, and what happens when it ends.

`round` is None from a choice until the files for it are here, so an older choice is never played.
"""

from game.language import LANGUAGES, Strings, strings_path
from game.library import Library, NotYet, Unavailable
from game.modes import DEFAULT_MODE, HEADER_MODES, LIST_MODE, MODES
from game.pack import pack_path
from game.profile import record
from game.round import Round
from game.save import Save
from game.sources.base import BaseSource, CannotPlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.data import Address, Figure
    from game.panels.base import BasePanel
    from game.ports import Host


class Session:
    say: Strings  # there once the first language has arrived

    def __init__(
        self,
        host: "Host",
        language: str,
        figures: "list[Figure]",
        build_panel: "Callable[[str], BasePanel]",
    ) -> None:
        self.host = host
        self.language = language
        self.figures = figures
        self._build_panel = build_panel
        self.notice = ""
        self.library = Library(host, self.catch_up)
        self.save = Save(host.storage, self.warn)
        self.mode = DEFAULT_MODE
        self.link = self.link_to_edit = ""
        self.address_says_online = False
        self.address_names_language = False
        self.source: BaseSource | None = None
        self.round: Round | None = None
        self.previous = ""
        self.is_stuck = False
        self.panel_name = ""
        self.panel: BasePanel | None = None

    @property
    def is_waiting(self) -> bool:
        """Whether something that the player asked for is still downloading."""
        return (not self.round and not self.is_stuck) or bool(self.panel_name and not self.panel)

    @property
    def is_online(self) -> bool:
        return self.address_says_online or self.save.profile["settings"]["source"] == "online"

    def go(self, address: "Address") -> None:
        """Follow an address: at the start, and when another is pasted into the tab."""
        self.address_says_online = address["source"] == "online"
        self.address_names_language = address["lang"] is not None
        self.link = address["list"] or ""
        self.panel, self.panel_name = None, "" if address["edit"] is None else "editor"
        self.link_to_edit = self.link if self.panel_name else ""
        mode = address["mode"] or ""
        if address["list"] is not None and not self.panel_name:
            self.start(LIST_MODE)
        else:
            self.start(mode if mode in HEADER_MODES else DEFAULT_MODE)

    def choose_mode(self, mode: str, again: bool = False) -> None:
        if again or mode != self.mode or self.is_stuck:
            self.notice = ""
            self.start(mode)

    def choose_language(self, language: str) -> None:
        if language in LANGUAGES and language != self.language:
            self.language = language
            with self.save as profile:
                profile["settings"]["language"] = language
            self.start(self.mode)

    def start(self, mode: str) -> None:
        self.mode = mode
        self.source = None
        self.deal()

    def deal(self) -> None:
        """Drop the round, which is no loss, and bring the next."""
        self.round = None
        self.is_stuck = False
        self.library.forget_failures()
        self.catch_up()

    def press(self, typed: str, position: str) -> bool:
        """Play a physical key. Whether it counted."""
        return bool(self.round and self.guess(self.round.alphabet.letter_for(typed, position)))

    def guess(self, letter: str) -> bool:
        current, source = self.round, self.source
        if not letter or not current or not source or self.panel_name:
            return False
        with self.save as profile:
            source.resume(current, profile)
            if not current.guess(letter):
                return False
            source.keep(current, profile)
            if current.outcome:
                record(profile["stats"], current.outcome, current.misses)
        return True

    def play_again(self) -> None:
        if self.source and self.round and self.round.outcome and not self.panel_name:
            self.notice = ""
            self.source.move_on()

    def act_in_mode(self, action: str) -> None:
        if self.source:
            self.source.act(action)

    def open_panel(self, name: str) -> None:
        self.panel, self.panel_name = None, name
        self.library.forget_failures()
        self.catch_up()

    def close_panel(self) -> None:
        self.panel, self.panel_name = None, ""

    def act_in_panel(self, intent: str, value: object) -> None:
        if self.panel:
            self.panel.act(intent, value)

    def refresh(self) -> None:
        """Take in what another tab saved."""
        self.save.refresh()
        if self.source and self.round:
            self.source.resume(self.round, self.save.profile)

    def warn(self, message: str = "") -> None:
        """Show the notice with this string key; with none, take the notice away."""
        self.notice = message

    def catch_up(self) -> None:
        """Do whatever was waiting for a download."""
        if not self.round and not self.is_stuck:
            try:
                self._lay_out_round()
            except NotYet:
                pass
            except Unavailable:
                self.is_stuck = True
            except CannotPlay as error:
                self.warn(error.args[0])
                self.start(DEFAULT_MODE)
        if self.panel_name and not self.panel:
            try:
                self._load_language()
                self.panel = self._build_panel(self.panel_name)
            except NotYet:
                pass
            except Unavailable:
                self.close_panel()
                self.warn("notice.panel")

    def _load_language(self) -> None:
        self.library.request(pack_path(self.language))
        self.say = self.library.load(strings_path(self.language), Strings)

    def _lay_out_round(self) -> None:
        mode = MODES[self.mode]
        self._load_language()
        if not self.source:
            self.source = self.library.modules(mode.source)[0].Source(self)
        source = self.source
        entry = source.deal()
        self.round = Round(entry, source.alphabet, mode.shows_ends)
        source.resume(self.round, self.save.profile)
        self.previous = entry.answer
        self.host.log("Secret word: " + entry.answer)
