"""Turn a WordNet gloss into one plain line."""

import re

MAX_LENGTH = 180


def define(gloss: str) -> str:
    """The gloss without its examples and quotation marks, cut at a clause to fit a line."""
    text = re.split(r'[;:,]?\s*(?:\(?e\.g\.,?\s*)?"', gloss)[0]
    text = re.sub(r"`([^`']*)'", r"\1", text).replace("`", "").replace("--", " - ")
    # A semicolon inside brackets does not end a clause.
    clauses = [" ".join(clause.split()) for clause in re.split(r";(?![^(]*\))", text)]
    clauses = [clause for clause in clauses if clause]
    while len(clauses) > 1 and len("; ".join(clauses)) > MAX_LENGTH:
        clauses.pop()
    return "; ".join(clauses).strip(" :,")


def is_presentable(definition: str) -> bool:
    """Whether the definition fits a line and closes its brackets."""
    return 0 < len(definition) <= MAX_LENGTH and definition.count("(") == definition.count(")")
