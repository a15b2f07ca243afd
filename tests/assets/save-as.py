"""Saves in.png with Pillow in each way that paint programs do, as saved/NAME."""
import os

from PIL import Image, PngImagePlugin

os.mkdir("saved")
with Image.open("in.png") as picture:
    opaque = picture.convert("RGB")
    picture.save("saved/alpha.tga")
    picture.save("saved/alpha-packed.tga", compression="tga_rle", orientation=1)
    opaque.save("saved/opaque.tga")
    opaque.save("saved/opaque.bmp")
    opaque.save("saved/opaque.jpg", quality=98, subsampling=0)
    opaque.save("saved/progressive.jpg", quality=98, subsampling=0, progressive=True)
    opaque.quantize().save("saved/palette.png")
    linear = PngImagePlugin.PngInfo()
    linear.add(b"gAMA", (100000).to_bytes(4, "big"))
    picture.save("saved/linear.png", pnginfo=linear)
    Image.new("I", picture.size, 0x8080).save("saved/deep.png")
