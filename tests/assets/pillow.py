"""Decodes each picture that is named with Pillow, into FILE.rgba."""
import sys

from PIL import Image

for path in sys.argv[1:]:
    with Image.open(path) as picture, open(path + ".rgba", "wb") as pixels:
        pixels.write(picture.convert("RGBA").tobytes())
