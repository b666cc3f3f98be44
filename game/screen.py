"""The session as the plain data that views draw. The answer appears only in a result."""

from game.language import LANGUAGES
from game.modes import DEFAULT_MODE, HEADER_MODES, LIST_MODE, MODES
from game.round import HIDDEN, MAX_MISSES, PARTS, Round
from game.session import Session
from game.sources.base import BaseSource

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.data import Address, Figure, Notice, Result, Screen


def describe(session: Session) -> "Screen":
    say = session.say
    settings = session.save.profile["settings"]
    figure = chosen_figure(session)
    words = figure["words"][say.language]
    alphabet = session.round.alphabet if session.round else LANGUAGES[say.language][1]
    waiting = say("question.stuck" if session.is_stuck else "question.loading")
    screen: Screen = {
        "say": say,
        "address": _address(session),
        "title": words["title"],
        "theme": settings["theme"],
        "language": session.language,
        "mode": session.mode,
        "figure": figure,
        "picture_label": words["empty"],
        "heading": say("mode." + session.mode),
        "question": waiting,
        "pattern": [],
        "pattern_label": waiting,
        "misses": 0,
        "outcome": "",
        "rows": alphabet.rows(settings["keyboard"]),
        "marks": {},
        "status": waiting,
        "notice": _notice(session),
        "result": None,
        "panel": (session.panel_name, session.panel.describe()) if session.panel else None,
    }
    if session.round and session.source:
        _add_round(screen, session, session.round, session.source)
    else:
        screen["marks"] = dict.fromkeys(alphabet.letters, "idle")
    return screen


def chosen_figure(session: Session) -> "Figure":
    """The source's figure, else the player's, else the first."""
    wanted = session.source.figure if session.source else ""
    wanted = wanted or session.save.profile["settings"]["figure"]
    for figure in session.figures:
        if figure["id"] == wanted:
            return figure
    return session.figures[0]


def _add_round(screen: "Screen", session: Session, current: Round, source: BaseSource) -> None:
    say = session.say
    words = screen["figure"]["words"][say.language]
    clue = "" if MODES[session.mode].clue_at_end else current.entry.clue
    screen["heading"] = source.heading(current.entry)
    screen["question"] = clue or say("question.none")
    screen["pattern"] = pattern = current.pattern
    screen["misses"] = misses = current.misses
    screen["outcome"] = current.outcome
    screen["marks"] = {key: "hit" if current.is_hit(key) else "miss" for key in current.guesses}

    spoken = {HIDDEN: say("word.blank"), " ": say("word.space")}
    screen["pattern_label"] = say(
        "word.label",
        count=len(pattern) - pattern.count(" "),
        pattern=", ".join([spoken.get(cell, cell) for cell in pattern]),
    )
    if misses:
        drawn = ", ".join([words[part] for part in PARTS[:misses]])
        screen["picture_label"] = words["drawn"].format(parts=drawn)

    last = current.guesses[-1:]
    news = screen["question"]
    if last:
        news = say("status." + screen["marks"][last], letter=last)
    tries = say("status.tries", count=MAX_MISSES - misses)
    screen["status"] = " ".join((news, screen["pattern_label"], tries))

    if screen["outcome"] and not session.panel:
        screen["result"] = _result(session, current, source, words)


def _result(
    session: Session, current: Round, source: BaseSource, words: dict[str, str]
) -> "Result":
    say = session.say
    result: Result = {
        "outcome": current.outcome,
        "title": say("result." + current.outcome),
        "verdict": words[current.outcome],
        "answer": current.entry.answer,
        "definition": current.entry.clue if MODES[session.mode].clue_at_end else "",
        "credits": [],
        "notes": [],
        "message": "",
        "copy_text": "",
        "next_label": say("result.again"),
        "actions": [],
    }
    source.complete(result, current)
    return result


def _notice(session: Session) -> "Notice | None":
    say = session.say
    if session.is_stuck:
        actions = [(say("notice.retry"), "retry", "")]
        if session.mode != DEFAULT_MODE:
            actions.append((say("notice.to-quiz"), "mode", DEFAULT_MODE))
        return {"text": say("notice.download"), "actions": actions}
    if session.notice:
        return {"text": say(session.notice), "actions": [(say("notice.ok"), "dismiss", "")]}
    return session.source.offer() if session.source else None


def _address(session: Session) -> "Address":
    """The address that brings this screen back after a reload."""
    is_named = session.mode in HEADER_MODES and session.mode != DEFAULT_MODE
    return {
        "mode": session.mode if is_named else None,
        "lang": session.language if session.address_names_language else None,
        "source": "online" if session.address_says_online else None,
        "edit": "" if session.panel_name == "editor" else None,
        "list": session.link if session.mode == LIST_MODE else None,
    }
