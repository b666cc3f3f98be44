"""Reads a QR code from a picture, with a decoder that shares nothing with the game's encoder."""

import base64

from tools.shell import PACKAGES

_READ = """async (png) => {
    const image = new Image();
    image.src = "data:image/png;base64," + png;
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
    return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}"""


def scan(locator):
    """The text of the code in a screenshot of this element, or None."""
    png = locator.screenshot(animations="disabled")
    page = locator.page.context.new_page()
    page.add_script_tag(path=PACKAGES / "jsqr/dist/jsQR.js")
    text = page.evaluate(_READ, base64.b64encode(png).decode())
    page.close()
    return text
