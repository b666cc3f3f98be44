"""Form controls for the panels. Each reports its value under the intent that it is given."""

from game.ui.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from js import Element

    from game.data import Choice


def field(label: str, control: "Element") -> "Element":
    return el("label.field", el("span", label), control)


def drop_down(label: str, choice: "Choice") -> "Element":
    name, chosen, options = choice
    select = el("select", *[el("option", text, value=value) for value, text in options])
    select.setAttribute("data-input", name)
    select.value = chosen
    return field(label, select)


def radio_switch(label: str, choice: "Choice") -> "Element":
    name, chosen, options = choice
    segments = []
    for value, text in options:
        radio = el("input.cover", type="radio", name=name, value=value, data_input=name)
        if value == chosen:
            radio.setAttribute("checked", "")
        segments.append(el("label.segment", radio, text))
    return el("fieldset.field", el("legend", label), el("div.switch", *segments))


def file_button(label: str, intent: str, **attributes: str) -> "Element":
    picker = el("input.cover", type="file", data_input=intent, title="", **attributes)
    return el("label.button", picker, label)
