"""The quiz: an unseen question from the pack, or from one category of it."""

from game.deck import draw
from game.round import Entry
from game.sources.base import BaseSource


class Source(BaseSource):
    def deal(self) -> Entry:
        session = self.session
        questions = self.questions()
        deck = "quiz:" + session.language
        with session.save as profile:
            category = profile["settings"]["category"]
            if category:
                questions = [entry for entry in questions if entry.topic == category] or questions
            entry, profile["seen"][deck] = draw(
                questions, profile["seen"].get(deck, ""), session.previous, session.host.roll()
            )
        return entry
