"""The picture: a figure's scene, one part for each miss, and confetti after a win."""

from game.round import PARTS
from game.ui.dom import el
from game.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

    from game.data import Screen, Shape

_CONFETTI_PIECES = 24


class Gallows(View):
    def __init__(self) -> None:
        self._scene = el("g")
        self._figure = el("g.figure")
        self._picture = el(
            "svg",
            self._scene,
            self._figure,
            viewBox="0 0 300 240",
            preserveAspectRatio="xMidYMax meet",
            role="img",
            data_testid="gallows",
        )
        confetti = el("div.confetti", *[_confetti(number) for number in range(_CONFETTI_PIECES)])
        self._part_count = 0
        super().__init__(el("div.picture", self._picture, confetti))

    def render(self, screen: "Screen") -> None:
        figure, misses = screen["figure"], screen["misses"]
        is_new_figure = self.changed("figure", figure["id"])
        if is_new_figure:
            self._scene.replaceChildren(*_paths(figure["scene"]))
        if is_new_figure or misses < self._part_count:
            self._figure.replaceChildren()
            self._part_count = 0
        for part in PARTS[self._part_count : misses]:
            self._figure.append(el("g", *_paths(figure["parts"][part]), data_part=part))
        self._part_count = misses
        if self.changed("label", screen["picture_label"]):
            self._picture.setAttribute("aria-label", screen["picture_label"])
        if self.changed("outcome", screen["outcome"]):
            self.node.setAttribute("data-mood", screen["outcome"] or "playing")


def _paths(shapes: "list[Shape]") -> "list[Element]":
    return [_path(shape) for shape in shapes]


def _path(shape: "Shape") -> "Element":
    # A length of 1 lets one CSS animation draw any outline.
    attributes = {"d": shape["d"], "pathLength": "1", "fill": _paint(shape.get("fill"))}
    if "stroke" in shape:
        attributes["stroke"] = _paint(shape["stroke"])
        attributes["stroke_width"] = str(shape.get("width", 3))
    if "when" in shape:
        attributes["data_when"] = shape["when"]
    return el("path", **attributes)


def _paint(token: str | None) -> str:
    return f"var(--{token})" if token else "none"


def _confetti(number: int) -> "Element":
    piece = el("i")
    piece.style.setProperty("--n", str(number))
    return piece
