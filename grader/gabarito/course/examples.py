"""The files that `gabarito new` copies, put into a course's own languages.

An example is written in Portuguese and English. Any other language starts from the English.
"""

import re
from collections.abc import Iterator, Sequence

import yaml

from gabarito.core.messages import ENGLISH, Language
from gabarito.course.settings import DEFAULT_LANGUAGES
from gabarito.items.registry import example_file

_HINTS = re.compile(r'    pt=(".*"),\n    en=(".*"),\n')


def example_text(kind: str, name: str, languages: Sequence[Language]) -> str:
    text = example_file(kind, name).read_text(encoding="utf-8")
    if set(languages) == set(DEFAULT_LANGUAGES):
        return text
    if name.endswith(".yaml"):
        return _yaml_in(text, languages)
    return _HINTS.sub(lambda hints: _hints_in(hints, languages), text)


def _hints_in(hints: re.Match[str], languages: Sequence[Language]) -> str:
    texts = {language: hints[1 if language == "pt" else 2] for language in languages}
    if len(languages) == 1:
        return f"    {texts[languages[0]]},\n"
    return "".join(f"    {language}={text},\n" for language, text in texts.items())


def _yaml_in(text: str, languages: Sequence[Language]) -> str:
    """Only the translated texts are rewritten, so the layout and the comments stay."""
    for key, node in reversed(list(_translated_texts(yaml.compose(text, yaml.CSafeLoader)))):
        given = {name.value: value.value for name, value in node.value}
        texts = {language: given.get(language, given[ENGLISH]) for language in languages}
        value = list(texts.values()) if len(languages) == 1 else [texts]
        flow = yaml.safe_dump(
            value, default_flow_style=True, allow_unicode=True, width=10**6, sort_keys=False
        )
        end = (node if node.flow_style else node.value[-1][1]).end_mark.index
        line_end = "\n" * text[:end].endswith("\n")
        before = f"{text[: key.end_mark.index]}: " if key else text[: node.start_mark.index]
        text = f"{before}{flow.strip()[1:-1]}{line_end}{text[end:]}"
    return text


def _translated_texts(
    node: yaml.Node | None, key: yaml.Node | None = None
) -> Iterator[tuple[yaml.Node | None, yaml.MappingNode]]:
    """Each text by language, after its key. An entry of a list has no key."""
    if isinstance(node, yaml.SequenceNode):
        for child in node.value:
            yield from _translated_texts(child)
    elif isinstance(node, yaml.MappingNode):
        if ENGLISH in (name.value for name, _ in node.value):
            yield key, node
        else:
            for name, value in node.value:
                yield from _translated_texts(value, name)
