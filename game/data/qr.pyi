from typing import TypedDict

class Qr(TypedDict):
    path: str  # "" until it is drawn
    side: int  # in squares, with the quiet zone
    is_coming: bool
    is_large: bool
    caption: str
    warnings: list[str]
