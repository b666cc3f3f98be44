"""The shapes of the plain data that is saved and drawn. Only the type checker reads this."""

from typing import Any, NotRequired, TypeAlias, TypedDict

from game.language import Strings

class Settings(TypedDict):
    language: str
    category: str
    theme: str
    keyboard: str
    figure: str
    source: str

class Stats(TypedDict):
    wins: list[int]
    losses: int
    streak: int
    best_streak: int
    daily_streak: int
    daily_won_on: int

class ListProgress(TypedDict):
    id: str
    seed: int
    only: list[int]
    position: int
    guesses: str
    missed: list[int]

class OnlineWords(TypedDict):
    asked_at: int
    words: list[str]

class Profile(TypedDict):
    app: str
    version: int
    settings: Settings
    seen: dict[str, str]
    stats: Stats
    daily: dict[str, str]
    lists: list[ListProgress]
    online: OnlineWords

class Address(TypedDict):
    """The game's parts of the URL. None is absent; "" is present, like `?edit`."""

    mode: str | None
    lang: str | None
    source: str | None
    edit: str | None
    list: str | None

Action: TypeAlias = tuple[str, str, str]  # label, intent, value

class Shape(TypedDict):
    d: str
    fill: NotRequired[str]
    stroke: NotRequired[str]
    width: NotRequired[float]
    when: NotRequired[str]

class Figure(TypedDict):
    id: str
    words: dict[str, dict[str, str]]
    scene: list[Shape]
    parts: dict[str, list[Shape]]

class Notice(TypedDict):
    text: str
    actions: list[Action]

class Result(TypedDict):
    outcome: str
    title: str
    verdict: str
    answer: str
    definition: str
    credits: list[tuple[str, str]]
    notes: list[str]
    message: str
    copy_text: str
    next_label: str
    actions: list[Action]

class Screen(TypedDict):
    say: Strings
    address: Address
    title: str
    theme: str
    language: str
    mode: str
    figure: Figure
    picture_label: str
    heading: str
    question: str
    pattern: list[str]
    pattern_label: str
    misses: int
    outcome: str
    rows: list[str]
    marks: dict[str, str]
    status: str
    notice: Notice | None
    result: Result | None
    panel: tuple[str, Any] | None

Choice: TypeAlias = tuple[str, str, list[tuple[str, str]]]  # name, chosen, (value, label) pairs

class Menu(TypedDict):
    category: Choice
    switches: list[Choice]
    notices_url: str

class StatsPanel(TypedDict):
    figures: list[tuple[str, int]]
    wins: list[int]
    message: str
    question: str

Remark: TypeAlias = tuple[int, str, str, str]  # line number, reason, the line's text, a detail

class Preview(TypedDict):
    count: int
    entries: list[tuple[str, str]]
    problems: list[str]
    notes: list[str]
    hidden: int

class Editor(TypedDict):
    rewrites: int  # grows when a file or a link has replaced what was typed
    text: str
    title: str
    suggested_title: str
    longest_title: int
    figure: Choice
    swap: bool
    refusal: str
    preview: Preview
    link: str
    message: str
