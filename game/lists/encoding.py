"""A file's text. The encoding is told from the content; the browser does the decoding."""

from game.lists.limits import LARGEST_FILE, MOST_LINES, Refused

TYPE_CHECKING = False
if TYPE_CHECKING:
    from game.ports import Upload

UNREADABLE = "\ufffd"

_TEXT_LIKE_DOCUMENTS = (b"%PDF", b"{\\rtf")
# The high bytes of Latin, Cyrillic and punctuation in UTF-16.
_UTF16_HIGH_BYTES = (0x00, 0x01, 0x04, 0x20)
_SAMPLE_LINES = 50


def file_text(upload: "Upload") -> str:
    utf16 = _utf16_order(upload.head)
    if not utf16 and _is_binary(upload.head):
        raise Refused("refused.binary")
    if upload.size > LARGEST_FILE:
        raise Refused("refused.large")
    if utf16:
        return upload.decode(utf16)
    text = upload.decode("utf-8")
    # UTF-8 with a flaw stays UTF-8: only the flawed line is then refused.
    flaws = text.count(UNREADABLE)
    multibyte = len(text.encode()) - len(text) - 2 * flaws
    if not flaws or multibyte > flaws or upload.head.startswith(b"\xef\xbb\xbf"):
        return text
    western = upload.decode("windows-1252")
    return upload.decode("windows-1251") if _is_misread_cyrillic(western) else western


def _utf16_order(head: bytes) -> str:
    for encoding, mark, high in (("utf-16le", b"\xff\xfe", 1), ("utf-16be", b"\xfe\xff", 0)):
        highs = [head[index] for index in range(high, len(head), 2)]
        lows = [head[index] for index in range(1 - high, len(head), 2)]
        is_unmarked = (
            (0x00 in highs or 0x04 in highs)
            and sum(byte in _UTF16_HIGH_BYTES for byte in highs) > 0.9 * len(highs)
            and lows.count(0) < 0.1 * len(lows)
        )
        if head.startswith(mark) or is_unmarked:
            return encoding
    return ""


def _is_binary(head: bytes) -> bool:
    return head.startswith(_TEXT_LIKE_DOCUMENTS) or sum(byte < 9 for byte in head) > 1


def _is_misread_cyrillic(text: str) -> bool:
    """Western accents sit among plain letters. Misread Cyrillic is accents all through."""
    lines = text.replace("\r", "\n").split("\n", 2 * MOST_LINES)
    sample = " ".join([line[:200] for line in lines if not _is_ascii(line)][:_SAMPLE_LINES])
    runs = mixed = 0
    for pair in zip(sample, sample[1:]):
        if min(pair) >= "À":
            runs += 1
        elif max(pair) >= "À" and min(pair).isalpha():
            mixed += 1
    return runs > mixed


def _is_ascii(text: str) -> bool:
    return len(text.encode()) == len(text)
