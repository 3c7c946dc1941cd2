"""Pictures that students paste into a text cell. Each is kept in the text, as a `data:` address."""

import hashlib
import re
from collections.abc import Callable, Mapping
from urllib.parse import unquote

from markupsafe import Markup, escape

from gabarito.core.messages import Language, say

_TYPE = r"data:image/[\w+.-]{1,20}"
_DATA = re.compile(rf"({_TYPE});base64,([A-Za-z0-9+/=]+)")
_ATTACHMENT = re.compile(r"""attachment:((?:[^()"<>\n]|\([^()\n]{0,20}\)){1,300})(?<! )""")
_FENCE = re.compile(r"(?m)^(`{3,})\w*$\n?")
_ADDRESS = rf"{_TYPE};(?:base64|sha256),[A-Za-z0-9+/=]++"
_PICTURE = re.compile(
    rf"!\[[^\[\]\n]{{0,300}}\]\(({_ADDRESS})[^()\n]{{0,300}}\)"
    rf"|<img\b[^<>]{{0,300}}?({_ADDRESS})[^<>]{{0,300}}>"
)


def with_attachments(text: str, addresses: Mapping[str, str]) -> str:
    """Jupyter keeps a picture beside the text, which only names it. This puts it in its place."""
    # Each is put in once, so that naming one many times cannot multiply the text's size.
    left = dict(addresses)
    return _ATTACHMENT.sub(lambda link: left.pop(unquote(link[1]), link[0]), text)


def without_picture_data(text: str) -> str:
    """Each picture is cut down to a hash, so that another picture still makes another text."""

    def hashed(picture: re.Match[str]) -> str:
        return f"{picture[1]};sha256,{hashlib.sha256(picture[2].encode()).hexdigest()[:16]}"

    return _DATA.sub(hashed, text)


def text_with_pictures(text: str, language: Language) -> Markup:
    """HTML that shows a student's text as it was typed, but for its pictures and fenced code."""
    parts: list[Markup] = []
    position, opening = 0, None
    for fence in _FENCE.finditer(text):
        if not opening:
            opening = fence
        elif fence[0].strip() == opening[1]:
            parts.append(_prose(text[position : opening.start()].strip("\n"), language))
            parts.append(Markup("<pre>{}</pre>").format(text[opening.end() : fence.start()]))
            position, opening = fence.end(), None
    return Markup().join([*parts, _prose(text[position:], language)])


def _prose(text: str, language: Language) -> Markup:
    parts, position = [], 0
    for picture in _PICTURE.finditer(text):
        parts += [
            text[position : picture.start()],
            picture_html(picture[1] or picture[2], language),
        ]
        position = picture.end()
    return Markup().join(map(escape, [*parts, text[position:]]))


def with_pictures_replaced(text: str, replacement: Callable[[str], str]) -> str:
    """`replacement` is given each picture's address."""
    return _PICTURE.sub(lambda picture: replacement(picture[1] or picture[2]), text)


def picture_html(address: str, language: Language) -> Markup:
    if ";sha256," in address:
        note = say(language, "A picture is too big to show here. See it in the notebook.")
        return Markup("<em>{}</em>").format(note)
    alt = say(language, "A picture in the answer")
    return Markup('<img src="{}" alt="{}">').format(address, alt)
