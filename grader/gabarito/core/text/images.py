"""The images in an author's text.

The text only names each one, as `![alt](image:NAME)`, so that all variants share one copy of it.
Whatever shows the text puts an address of its own in the name's place.
"""

import base64
import hashlib
import html
import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from gabarito.core.text.pictures import without_picture_data

Images = Mapping[str, bytes]
"""The contents of each image, by its name."""

SCHEME = "image:"
_TYPES = {"png": "image/png", "jpg": "image/jpeg", "gif": "image/gif", "svg": "image/svg+xml"}
_NAME = rf"[0-9a-f]{{16}}\.(?:{'|'.join(_TYPES)})"
_ADDRESS = re.compile(rf"{SCHEME}({_NAME})")
_SOURCE = re.compile(rf'src="{SCHEME}({_NAME})"')
_IMAGE = re.compile(rf'!\[([^\[\]]*)\]\({SCHEME}({_NAME})(?: "(\d+%?)")?\)')
_DATA_OR_HASH = re.compile(r"data:image/[\w+.-]{1,20};(?:base64|sha256),[A-Za-z0-9+/=]+")


def image_name(content: bytes, suffix: str) -> str:
    """It uses the same hash as `without_picture_data`, so `named_again` can recognise it."""
    return f"{hashlib.sha256(base64.b64encode(content)).hexdigest()[:16]}.{suffix}"


def image_markdown(name: str, alt: str, width: str) -> str:
    """Markdown has no place for a width, so it stands where a title would."""
    alt = " ".join(re.sub(r"[\[\]$\\`|]", " ", alt).split())
    return f'![{alt}]({SCHEME}{name} "{width}")' if width else f"![{alt}]({SCHEME}{name})"


def images_named_in(text: str, images: Images) -> dict[str, bytes]:
    return {name: images[name] for name in _ADDRESS.findall(text) if name in images}


@lru_cache(maxsize=64)
def data_address(name: str, content: bytes) -> str:
    return f"data:{_TYPES[name.partition('.')[2]]};base64,{base64.b64encode(content).decode()}"


def with_alt_text(text: str) -> str:
    """For a route that shows only plain text."""
    return _IMAGE.sub(lambda image: f"[{image[1] or '…'}]", text)


# In HTML.


def with_sources(page: str, attribute_for: Callable[[str], str]) -> str:
    """Each image's `src` is replaced. What a student wrote is escaped, so it can name none."""
    return _SOURCE.sub(lambda source: attribute_for(source[1]), page)


def embedded_in_page(page: str, images: Images) -> str:
    if not images:
        return page
    return with_sources(page, lambda name: f'src="{data_address(name, images.get(name, b""))}"')


# In a notebook.


def with_image_tags(text: str) -> str:
    """A width needs HTML. So does an SVG, whose data some editors refuse in Markdown."""

    def tag(image: re.Match[str]) -> str:
        alt, name, width = image.groups()
        if not width and not name.endswith(".svg"):
            return image[0]
        size = f' width="{width}"' if width else ""
        # Alone on a line, the tag would turn Markdown off for the lines that follow.
        return f'<span><img src="{SCHEME}{name}" alt="{html.escape(alt)}"{size}></span>'

    return _IMAGE.sub(tag, text)


def embedded_in_cell(text: str, images: Images) -> str:
    def address(named: re.Match[str]) -> str:
        return data_address(named[1], images[named[1]]) if named[1] in images else named[0]

    return _ADDRESS.sub(address, text)


def named_again(text: str, images: Images) -> str:
    """Undoes `embedded_in_cell`, so that a handout's text is known when it is handed in."""
    if not images or "data:image/" not in text:
        return text
    by_hash = {name.partition(".")[0]: f"{SCHEME}{name}" for name in images}
    return _DATA_OR_HASH.sub(
        lambda data: by_hash.get(without_picture_data(data[0]).partition(",")[2], data[0]), text
    )
