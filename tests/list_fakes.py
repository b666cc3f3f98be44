"""What reading a list asks of the browser beyond `tests.fakes`. It runs on both Pythons."""

from game.lists.reader import Reading
from tests.fakes import ROOT, FakeFiles, FakeHost, js

SAMPLES = "tests/fixtures/wordlists/"

_NAMES = {"englisch": "en", "anglais": "en", "schwedisch": "sv", "angielski": "en"}
_ENTITIES = (("&nbsp;", "\u00a0"), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", '"'), ("&amp;", "&"))
_PYTHON_CODECS = {"macintosh": "mac-roman"}
# Node reads Windows-1252 as Latin-1, which differs from it in these 32 bytes.
_WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"


class BytesUpload:
    """A file in any encoding. It has no `excerpt`, as an upload need not."""

    def __init__(self, data):
        self.data, self.size, self.head = data, len(data), data[:512]

    def decode(self, encoding):
        if not js:
            return self.data.decode(_PYTHON_CODECS.get(encoding, encoding), "replace")
        if encoding == "windows-1252":
            return "".join(
                [_WINDOWS_1252[n - 128] if 128 <= n < 160 else chr(n) for n in self.data]
            )
        array = js.Buffer["from"](self.data.hex(), "hex")
        return js.TextDecoder.new(encoding).decode(array).replace("\0", "\ufffd")

    def part(self, start, end):
        return self.data[start:end]


class ListFiles(FakeFiles):
    """Knows a few languages' names, and simple HTML. Real parsing is tested in the browser."""

    def language_called(self, name):
        return _NAMES.get(name, "")

    def html_text(self, html):
        pieces = html.split("<")
        text = pieces[0]
        for piece in pieces[1:]:
            tag, _, after = piece.partition(">")
            text += " " * (tag.strip("/") in ("br", "div")) + after
        for entity, character in _ENTITIES:
            text = text.replace(entity, character)
        return text


def sample(name):
    with open(ROOT + SAMPLES + name, "rb") as file:  # noqa: PTH123 - MicroPython has no Path
        return BytesUpload(file.read())


def world():
    host = FakeHost()
    return host, ListFiles(host)


def read(text, **choices):
    reading = Reading(*world())
    list(reading.read(text, choices=choices))
    return reading


def pairs(reading):
    return [(entry.answer, entry.clue) for entry in reading.entries]
