"""A list in a URL fragment: `<version>.<packed text, in URL-safe base64>.<checksum, in hex>`.

The text is UTF-8 lines of tab-separated cells: title and figure, then a word and its clue on each.
Version 2 adds the language and flags to the first line, and sheds gzip's wrapping.
Links live in chats and lesson plans for years. Add a version; never change an old one.
"""

from game.lists.limits import LARGEST_INFLATED_LINK, LONGEST_TITLE, MOST_ENTRIES, Refused
from game.lists.packing import GZIP_HEAD, checksum, from_base64, gunzip, inflate, to_base64
from game.lists.spelling import Speller
from game.round import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from game.ports import Files, Host

PREFIX = "#list="
SPELLING_TEST = "s"  # a flag: each word is spoken

_NEWEST = 2
_SIZE_BYTES = 3
_CODE_CHARACTERS = set("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-")


class SharedList:
    """What a link holds. Raises `Refused` unless it is whole and every entry can be won.

    A version 1 link has no `language` and no `flags`: both are "".
    """

    def __init__(self, value: str, host: "Host") -> None:
        version, _, rest = value.rstrip(".,;!)").partition(".")  # chats add the sentence's end
        body, _, self.id = rest.partition(".")
        if version.isdigit() and self.id and int(version[:6]) > _NEWEST:
            raise Refused("link.newer")
        text = _unpack(version, body, self.id, host) or ""
        rows = [line.split("\t") for line in text.split("\n", MOST_ENTRIES)]
        head = rows[0]
        if version == "1" and len(head) != 2:
            raise Refused("link.damaged")
        if len(rows) < 2 or any(len(row) != 2 for row in rows[1:]) or len(head[0]) > LONGEST_TITLE:
            raise Refused("link.damaged")
        # Further cells and unknown flags are a later release's options. The list plays without.
        self.title, self.figure, language, self.flags = (head + ["", "", ""])[:4]
        self.language = language if set(language) <= _CODE_CHARACTERS else ""
        self.is_spelling_test = SPELLING_TEST in self.flags
        self.entries = [Entry(word, clue) for word, clue in rows[1:]]
        self.speller = Speller(host, self.language)
        if any(self.speller.admit(entry) for entry in self.entries):
            raise Refused("link.damaged")


def make_link(
    files: "Files",
    done: "Callable[[str], None]",
    title: str,
    figure: str,
    entries: list[Entry],
    language: str = "",
    is_spelling_test: bool = False,
) -> None:
    """Hand `done` the fragment's value, in the newest version."""
    options = (language, SPELLING_TEST if is_spelling_test else "")
    files.compress(payload(title, figure, entries, options), lambda text: done(seal(text, _NEWEST)))


def payload(title: str, figure: str, entries: list[Entry], options: tuple[str, ...] = ()) -> str:
    """The text to compress. Tidied cells hold no tab and no line end. Version 1 has no options."""
    head = title + "\t" + "\t".join((figure,) + options).rstrip("\t")
    return "\n".join([head] + [each.answer + "\t" + each.clue for each in entries])


def seal(compressed: str, version: int = 1) -> str:
    """The fragment's value, from the payload's gzip in plain base64."""
    if version == 1:
        body = _url_safe(compressed)
        return f"1.{body}.{checksum(body.encode()):08x}"
    data = from_base64(compressed)
    deflated, crc, size = data[len(GZIP_HEAD) : -8], data[-8:-4], data[-4:]
    body = _url_safe(to_base64(deflated + size[:_SIZE_BYTES]))
    return f"{version}.{body}.{int.from_bytes(crc, 'little'):08x}"


def _url_safe(base64: str) -> str:
    return base64.replace("+", "-").replace("/", "_").rstrip("=")


def _unpack(version: str, body: str, check: str, host: "Host") -> str | None:
    data = from_base64(body)
    if version == "1" and check == f"{checksum(body.encode()):08x}":
        return gunzip(data, LARGEST_INFLATED_LINK, host)
    size = int.from_bytes(data[-_SIZE_BYTES:], "little")
    is_hex = len(check) == 8 and not check.strip("0123456789abcdef")
    if version == "2" and is_hex and size <= LARGEST_INFLATED_LINK:
        return inflate(data[:-_SIZE_BYTES], int(check, 16), size, host)
    return None
