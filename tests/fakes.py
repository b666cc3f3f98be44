"""A world for the core to play in. Like the unit tests, it runs on both Pythons."""

import binascii
import gzip
import json

from game.save import KEY
from game.screen import describe
from game.session import Session

try:  # MicroPython has JavaScript's Unicode tables, as in the browser; CPython has its own
    import js
except ImportError:
    import unicodedata

    js = None

ROOT = __file__[: -len("tests/fakes.py")]


def read_file(path):
    with open(ROOT + path, "rb") as file:
        return file.read().decode()


def raised(function, *arguments):
    """The exception that the call raises, or None. There is no pytest on MicroPython."""
    try:
        function(*arguments)
    except Exception as error:
        return error
    return None


class Dice:
    """Seeded, with the same sequence on both Pythons."""

    def __init__(self, seed):
        self.state = seed * 7919 + 1

    def roll(self):
        self.state = (self.state * 1103515245 + 12345) % 2**31
        return self.state / 2**31

    def below(self, limit):
        return int(self.roll() * limit)

    def pick(self, choices):
        return choices[self.below(len(choices))]

    def text(self, pieces, longest):
        return "".join(self.pick(pieces) for _ in range(self.below(longest + 1)))


class FakeStorage:
    def __init__(self, items=None, is_full=False):
        self.items = items or {}
        self.is_full = is_full

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        if not self.is_full:
            self.items[key] = text
        return not self.is_full

    def saved(self):
        return json.loads(self.items[KEY])


class FakeHost:
    """Downloads and background work wait until `settle`. `replies` overrides the real files."""

    def __init__(self, storage=None, seed=1, date=(2026, 12, 25), replies=None):
        self.storage = storage or FakeStorage()
        self.roll = Dice(seed).roll
        self.date = date
        self.clock = 1_800_000_000
        self.replies = replies or {}
        self.share_outcome = "copied"
        self.lines, self.requests, self.shared = [], [], []
        self.pending = []

    def settle(self, holding=None):
        """Finish everything, except downloads whose address contains `holding`."""
        while True:
            due = [job for job in self.pending if not holding or holding not in job[0]]
            if not due:
                return
            self.pending.remove(due[0])
            due[0][1]()

    def download(self, url, seconds, done):
        self.requests.append(url)
        self.pending.append((url, lambda: done(self._reply(url))))

    def _reply(self, url):
        for part, reply in self.replies.items():
            if part in url:
                return reply
        return None if url.startswith("https:") else read_file(url)

    def later(self, work):
        self.pending.append(("", work))

    def share(self, text, done):
        self.shared.append(text)
        self.later(lambda: done(self.share_outcome))

    copy = share

    def log(self, line):
        self.lines.append(line)

    def install(self, path, source):
        """The modules are already on disk."""

    def make_room(self, size):
        """The tests' texts are small."""

    def now(self):
        return self.clock

    def today(self):
        return self.date

    def minutes_to_midnight(self):
        return 125

    def date_name(self, date, language):
        return f"{date[2]}/{date[1]}"

    def file_url(self, path):
        return self.link(path)

    def link(self, suffix):
        return "https://example.org/hangman/" + suffix

    def normalize(self, text, form):
        if js:
            return js.String.prototype.normalize.call(text, form)
        return unicodedata.normalize(form, text)

    def lower(self, text):
        return js.String.prototype.toLowerCase.call(text) if js else text.lower()

    def upper(self, text):
        return js.String.prototype.toUpperCase.call(text) if js else text.upper()


class FakeUpload:
    def __init__(self, data):
        self.data, self.size, self.head = data, len(data), data[:512]

    def decode(self, encoding):
        return self.data.decode()


class FakeFiles:
    """A file is its bytes here, and always UTF-8: decoding is tested in the browser."""

    def __init__(self, host):
        self.host = host
        self.offered = []

    def read(self, file, limit, done):
        self.host.later(lambda: done(None if file is None else FakeUpload(file[: limit + 1])))

    def offer(self, name, text):
        self.offered.append(text)

    def compress(self, text, done):
        self.host.later(lambda: done(compressed(text.encode())))

    def html_text(self, html):
        """Enough for the samples; real parsing is tested in the browser."""
        for markup, text in (("<b>", ""), ("</b>", ""), ("<br>", " "), ("&amp;", "&")):
            html = html.replace(markup, text)
        return html


def compressed(data):
    packed = gzip.compress(data)
    packed = packed[:4] + bytes(4) + packed[8:]  # no time stamp, as in the browser
    return binascii.b2a_base64(packed).decode().strip()


class Player:
    """Drives one visit from the address to the screen."""

    def __init__(self, host=None, language="en", holding=None, **address):
        self.host = host or FakeHost()
        self.files = FakeFiles(self.host)
        figures = json.loads(read_file("assets/figures.json"))
        self.session = Session(self.host, language, figures, self._build_panel)
        self.go(holding, **address)

    def _build_panel(self, name):
        (module,) = self.session.library.modules("game.panels." + name)
        return module.Panel(self.session, self.files)

    def go(self, holding=None, **address):
        names = ("mode", "lang", "source", "edit", "list")
        self.session.go({name: address.get(name) for name in names})
        self.host.settle(holding)

    @property
    def screen(self):
        return describe(self.session)

    @property
    def secret(self):
        return self.host.lines[-1][len("Secret word: ") :]

    @property
    def stats(self):
        return self.session.save.profile["stats"]

    def unused(self, hits):
        current = self.session.round
        keys = "".join(self.screen["rows"])
        return [key for key in keys if current.is_hit(key) == hits and key not in current.guesses]

    def miss(self, count):
        for letter in self.unused(hits=False)[:count]:
            self.session.guess(letter)

    def win(self):
        for letter in self.unused(hits=True):
            self.session.guess(letter)

    def lose(self):
        self.miss(6)

    def again(self):
        self.session.play_again()
        self.host.settle()

    def open(self, name):
        self.session.open_panel(name)
        self.host.settle()

    def act(self, intent, value=""):
        """Use a control of the open panel, and return what the panel then shows."""
        self.session.act_in_panel(intent, value)
        self.host.settle()
        return self.screen["panel"] and self.screen["panel"][1]
