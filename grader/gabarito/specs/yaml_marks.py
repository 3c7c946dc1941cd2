"""Marks that YAML takes for its own in unquoted text, which then silently loses a part."""

import re

import yaml


def lost_opening(node: yaml.Node, lines: list[str]) -> str:
    """A first word that is read as a tag, such as `!x`, or as an anchor that nothing uses."""
    word = re.match(r"[!&][\w-]*", _rest_of_line(node.start_mark, lines))
    if not word or (word[0][0] == "&" and any(f"*{word[0][1:]}" in line for line in lines)):
        return ""
    return word[0]


def doubtful_comment(node: yaml.Node, lines: list[str]) -> str:
    """A comment after unquoted text that may be the rest of it, as in `In test #2, a car`.

    One that is set off by two spaces, and has a space after its `#`, is plainly a comment.
    """
    rest = _rest_of_line(node.end_mark, lines)
    if re.match(r"\s#|\s+#\S", rest):
        return rest.strip()
    first, following = node.start_mark.line, node.end_mark.line + 1
    if rest.strip() or following >= len(lines):
        return ""
    key_column = len(lines[first]) - len(lines[first].lstrip(" -"))
    starts_its_line = key_column == node.start_mark.column
    continued = re.fullmatch(r"( +)(#\w.*)", lines[following])
    return continued[2] if continued and len(continued[1]) + starts_its_line > key_column else ""


def _rest_of_line(mark: yaml.Mark, lines: list[str]) -> str:
    return lines[mark.line][mark.column :] if mark.line < len(lines) else ""
