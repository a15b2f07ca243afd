"""Fails unless each of erakit's pictures has the outline of Blender's, and puts them on a sheet."""
import sys

from PIL import Image, ImageChops, ImageStat

SIDE = 260
LEAST_OVERLAP = 0.9


def cropped(path: str) -> Image.Image:
    picture = Image.open(path).convert("RGBA")
    return picture.crop(picture.getchannel("A").point(lambda a: a > 127).getbbox())


def overlap(ours: Image.Image, theirs: Image.Image) -> float:
    a, b = (picture.getchannel("A").resize((SIDE, SIDE)) for picture in (ours, theirs))
    both, either = ImageChops.darker(a, b), ImageChops.lighter(a, b)
    return float(ImageStat.Stat(both).sum[0] / ImageStat.Stat(either).sum[0])


def main(paths: list[str]) -> int:
    sheet = Image.new("RGBA", (SIDE * len(paths), 2 * SIDE), (70, 75, 85, 255))
    shares = []
    for column, path in enumerate(paths):
        pair = [cropped(path), cropped(path.replace(".erakit.", ".blender."))]
        shares.append(overlap(*pair))
        print(f"{path}: the outlines overlap by {shares[-1]:.0%}")
        for row, picture in enumerate(pair):
            scale = (SIDE - 10) / max(picture.size)
            size = (round(picture.width * scale), round(picture.height * scale))
            sheet.alpha_composite(picture.resize(size), (SIDE * column + 5, SIDE * row + 5))
    sheet.save("compared.png")
    return int(min(shares) < LEAST_OVERLAP)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
