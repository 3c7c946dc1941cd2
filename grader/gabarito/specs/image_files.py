"""Reading the images that a course's text shows, at a size that every handout can carry."""

import base64
import io
from collections.abc import Collection
from pathlib import Path
from xml.etree import ElementTree

from gabarito.core.text.images import image_name

MAX_FILE_BYTES = 20_000_000
MAX_PIXELS = 50_000_000
MAX_KEPT_BYTES = 1_000_000
_SMALL_BYTES = 300_000
_LONGEST_SIDE = 1400
_SUFFIXES = {"PNG": "png", "JPEG": "jpg", "GIF": "gif"}
_NOT_AN_IMAGE = "is not a PNG, JPEG, GIF or SVG, or is damaged. Save it as one of those"


class UnfitImage(Exception):
    """Its message ends a sentence that starts with the image's address."""


class ImageFiles:
    """Each method gives the image's name, under which `contents` then has it."""

    def __init__(self, root: Path) -> None:
        self._root = root.resolve()
        self.contents: dict[str, bytes] = {}
        self._names: dict[Path, str] = {}

    @property
    def paths(self) -> Collection[Path]:
        """The files that have been read."""
        return self._names.keys()

    def from_file(self, address: str, folder: Path) -> str:
        """`folder` is that of the YAML file."""
        path = self._path_of(address, folder)
        if path not in self._names:
            if (size := path.stat().st_size) > MAX_FILE_BYTES:
                raise UnfitImage(_too_large(size, MAX_FILE_BYTES))
            self._names[path] = self._keep(path.read_bytes())
        return self._names[path]

    def from_data(self, address: str) -> str:
        try:
            return self._keep(base64.b64decode(address.partition(";base64,")[2]))
        except ValueError:
            raise UnfitImage(_NOT_AN_IMAGE) from None

    def _path_of(self, address: str, folder: Path) -> Path:
        try:
            path = (folder / address).resolve()
            if address.startswith("data/") and not path.exists():
                # A notebook has the course's data under this name.
                path = (self._root / "exercises" / address).resolve()
            exists = path.is_file()
        except (OSError, ValueError, RuntimeError):
            raise UnfitImage("is not a file's name. Correct it") from None
        if not path.is_relative_to(self._root):
            raise UnfitImage("is outside the course. Copy it next to this file")
        if not exists:
            raise UnfitImage("does not exist. Give its path from this file's folder")
        return path

    def _keep(self, content: bytes) -> str:
        content, suffix = (content, "svg") if _is_svg(content) else _as_bitmap(content)
        if len(content) > MAX_KEPT_BYTES:
            raise UnfitImage(_too_large(len(content), MAX_KEPT_BYTES))
        name = image_name(content, suffix)
        self.contents[name] = content
        return name


def _too_large(size: int, limit: int) -> str:
    return f"has {size / 1e6:.1f} MB, and {limit / 1e6:g} MB is the most. Make it smaller"


def _is_svg(content: bytes) -> bool:
    try:
        # A browser draws no SVG that lacks this namespace.
        return ElementTree.fromstring(content).tag == "{http://www.w3.org/2000/svg}svg"
    except (ElementTree.ParseError, ValueError, LookupError):
        return False


def _as_bitmap(content: bytes) -> tuple[bytes, str]:
    """A small file is kept as it is. A large one, such as a phone's photo, is scaled down."""
    from PIL import Image, ImageOps

    too_many_pixels = f"has more than {MAX_PIXELS // 10**6} million pixels. Scale it down"
    try:
        opened = Image.open(io.BytesIO(content), formats=list(_SUFFIXES))
        if opened.width * opened.height > MAX_PIXELS:
            raise UnfitImage(too_many_pixels)
        opened.load()
    except Image.DecompressionBombError:
        raise UnfitImage(too_many_pixels) from None
    except (OSError, SyntaxError, ValueError):
        raise UnfitImage(_NOT_AN_IMAGE) from None
    suffix = _SUFFIXES.get(opened.format or "", "jpg")
    # Scaling a GIF would lose its animation.
    if len(content) <= _SMALL_BYTES or suffix == "gif":
        return content, suffix
    image = (ImageOps.exif_transpose(opened) or opened).convert("RGBA")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    if suffix == "png":
        image.save(saved := io.BytesIO(), "PNG")
        if len(smaller := min(content, saved.getvalue(), key=len)) <= MAX_KEPT_BYTES / 2:
            return smaller, "png"
    on_white = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    on_white.convert("RGB").save(saved := io.BytesIO(), "JPEG", quality=80)
    return saved.getvalue(), "jpg"
