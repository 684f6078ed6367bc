"""Reading a QR code as a phone's camera would, with a decoder that is not ours."""

import io

import zxingcpp
from PIL import Image


def text_in(png):
    (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(png)).convert("L"))
    return found.text
