"""Downloads that start before anything needs them. They are guesses: a wrong one costs a wait."""

from game.content.packs import Pack, Shard
from game.modes.context import Context

_LATE = ("bundles/", "figures/")
_SECONDS_IN_A_DAY = 86_400


def fetch_the_rest(context: Context) -> None:
    """Once idle, so that no panel, mode, figure or question has to be waited for."""
    pack = context.language.pack
    shards = pack("questions").shards + pack("daily").shards + pack("pictures").shards
    shards.append(word_shard(context, pack("words")))
    paths = [f"languages/{context.say.language}/strings.json"]
    paths += [path for path in context.content.manifest["hashes"] if path.startswith(_LATE)]
    context.content.fetch_ahead(paths + [shard.path for shard in shards])


def fetch_first_words(context: Context, pack: str) -> None:
    """Those that a mode or a panel will want of its pack, while its code is still on the way."""
    for path in _first_files(context, pack) if pack else ():
        if path in context.content.hashes:
            context.content.fetch_ahead([path])


def word_shard(context: Context, pack: Pack) -> Shard:
    """Where this visit starts in the dictionary, which is too large to fetch whole."""
    roll: float = context.memory.setdefault("word shard", context.host.roll())
    return pack.shards[int(roll * len(pack.shards))]


def _first_files(context: Context, name: str) -> list[str]:
    if name == "spellings":
        length = len(context.round.cells) if context.round else 0
        return [f"languages/{context.round_language}/spellings-{length}.txt"]
    settings = context.settings
    pack = context.content.language(settings["words"], settings["language"]).pack(name)
    shards = [word_shard(context, pack)] if name == "words" else pack.shards
    if name == "daily":  # the local date is within a day of Greenwich's
        today = int(context.host.now()) // _SECONDS_IN_A_DAY
        shards = [pack.shard_at((today + step) % pack.size)[0] for step in (-1, 1)]
    return [shard.path for shard in shards]
