"""What the session expects of a source. Each source module names its own class `Source`."""

from game.language import LANGUAGES
from game.pack import pack_path, read_pack
from game.round import Entry, Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Notice, Profile, Result
    from game.session import Session


class CannotPlay(Exception):
    """The quiz must stand in for this mode. Its argument is the key of the notice."""


class BaseSource:
    """Lives for as long as the mode and the language stay the same."""

    figure = ""  # overrides the player's setting

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.alphabet = LANGUAGES[session.language][1]

    def deal(self) -> Entry:
        """The entry to play now. When it raises `NotYet`, it is called again later."""
        raise NotImplementedError

    def heading(self, entry: Entry) -> str:
        return self.session.say("category." + entry.topic)

    def resume(self, current: Round, profile: "Profile") -> None:
        """Bring the round up to what was saved, by an earlier visit or by another tab."""

    def keep(self, current: Round, profile: "Profile") -> None:
        """Save the round after a guess."""

    def complete(self, result: "Result", current: Round) -> None:
        """Add this mode's own lines and buttons to the result."""

    def offer(self) -> "Notice | None":
        """A standing notice."""
        return None

    def act(self, action: str) -> None:
        """Carry out a button that `complete` or `offer` added."""

    def move_on(self) -> None:
        """Carry out "Play again"."""
        self.session.deal()

    def questions(self) -> list[Entry]:
        return self.session.library.load(pack_path(self.session.language), read_pack)
