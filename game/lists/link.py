"""A list in a URL fragment: `1.<gzip, in URL-safe base64>.<CRC-32 of that base64, in hex>`.

Inflated, it is UTF-8 lines of two tab-separated cells: title and figure, then word and clue.
Links live in chats and lesson plans for years. Add a version; never change this one.
"""

import gzip
import io
import sys

from game.lists.limits import LARGEST_INFLATED_LINK, LONGEST_TITLE, MOST_ENTRIES, Refused
from game.lists.spelling import Speller
from game.round import Entry

if sys.implementation.name == "micropython":
    import ubinascii as binascii  # type: ignore[import-not-found]  # its `binascii` is slow Python
else:
    import binascii

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ports import Host

PREFIX = "#list="

_VERSION = 1
_CHUNK_BYTES = 32_768


class SharedList:
    """What a link holds. Raises `Refused` unless it is whole and every entry can be won."""

    def __init__(self, value: str, host: "Host") -> None:
        version, _, rest = value.rstrip(".,;!)").partition(".")  # chats add the sentence's end
        body, _, self.id = rest.partition(".")
        if version.isdigit() and self.id and int(version[:6]) > _VERSION:
            raise Refused("link.newer")
        if version != str(_VERSION) or self.id != _checksum(body):
            raise Refused("link.damaged")
        rows = [line.split("\t") for line in _inflate(body, host).split("\n", MOST_ENTRIES)]
        if len(rows) < 2 or any(len(row) != 2 for row in rows) or len(rows[0][0]) > LONGEST_TITLE:
            raise Refused("link.damaged")
        self.title, self.figure = rows[0]
        self.entries = [Entry(word, clue) for word, clue in rows[1:]]
        self.speller = Speller(host)
        if any(self.speller.admit(entry) for entry in self.entries):
            raise Refused("link.damaged")


def payload(title: str, figure: str, entries: list[Entry]) -> str:
    """The text to compress. Tidied cells hold no tab and no line end."""
    return "\n".join([title + "\t" + figure] + [each.answer + "\t" + each.clue for each in entries])


def seal(compressed: str) -> str:
    """The fragment's value, from the payload's gzip in plain base64."""
    body = compressed.replace("+", "-").replace("/", "_").rstrip("=")
    return ".".join((str(_VERSION), body, _checksum(body)))


def _checksum(body: str) -> str:
    return f"{binascii.crc32(body.encode()):08x}"


def _inflate(body: str, host: "Host") -> str:
    chunks, size = [], 0
    try:
        data = binascii.a2b_base64(
            body.replace("-", "+").replace("_", "/") + "=" * (-len(body) % 4)
        )
        stream = gzip.GzipFile(fileobj=io.BytesIO(data))
        while size <= LARGEST_INFLATED_LINK and (chunk := stream.read(_CHUNK_BYTES)):
            chunks.append(chunk)
            size += len(chunk)
        if size <= LARGEST_INFLATED_LINK:
            host.make_room(size)
            return b"".join(chunks).decode()
    except Exception:  # each Python has its own errors for bad base64, gzip and UTF-8
        pass
    raise Refused("link.damaged")
