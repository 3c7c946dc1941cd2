"""The manual's pages for look-up agree with the product, and its links lead somewhere."""

import ast
import dataclasses
import json
import re
import subprocess
import sys
from typing import get_args
from urllib.parse import unquote

import click
import pytest
from babel.messages.pofile import read_po
from markdown_it import MarkdownIt

import gabarito
import kit
from gabarito.cli import commands
from gabarito.core.columns import AFTER_ITEMS, BEFORE_ITEMS
from gabarito.core.messages import LOCALE_FOLDER, Message
from gabarito.core.records import result as records

DOCS = kit.ROOT / "docs"
PAGES = [*(kit.ROOT / f"{name}.md" for name in ("README", "CONTRIBUTING", "CHANGELOG"))]
PAGES += sorted(DOCS.glob("*.md"))
WHOLE_FILE = re.compile(r"```(?:yaml|python)\n(# ([\w/-]+\.(?:yaml|py))\n.*?)```", re.DOTALL)


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def section(name, heading):
    """The text under a heading, as far as the next heading."""
    return re.split(r"\n#+ ", page(name).split(f"# {heading}\n")[1])[0]


def first_column(text):
    """Each piece of code in the first column of the text's tables, below their headers."""
    rows = re.findall(r"^\| (`.*?) \|.*\n(?!\|-)", text + "\n", re.MULTILINE)
    return set(re.findall(r"`(.*?)`", " ".join(rows)))


def block(name, language):
    (text,) = re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
    return text


def commands_under(group, name):
    for word, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands_under(command, f"{name} {word}")
        else:
            yield f"{name} {word}", command


COMMANDS = dict(commands_under(commands, "gabarito"))


def test_the_page_of_commands_has_every_command_and_no_other():
    assert set(re.findall(r"^### (.*)", page("commands.md"), re.MULTILINE)) == COMMANDS.keys()


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_s_section_has_its_options_and_their_choices(name):
    text = section("commands.md", name)
    options = [one for one in COMMANDS[name].params if isinstance(one, click.Option)]
    assert {code.split()[0] for code in first_column(text)} == {one.opts[0] for one in options}
    choices = {choice for one in options for choice in getattr(one.type, "choices", ())}
    assert choices <= set(re.findall(r"[\w-]+", text))


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("Fields of a result", [*records.Result.__struct_fields__, "flags"]),
        ("Fields of an item", records.ItemResult.__struct_fields__),
        ("Fields of a rubric line", records.RubricLine.__struct_fields__),
        ("Fields of a total rule", records.TotalRule.__struct_fields__),
        ("Fields of a notice", [field.name for field in dataclasses.fields(Message)]),
        ("Status", get_args(records.Status)),
        ("Outcome", get_args(records.Outcome)),
        ("Who judged it", get_args(records.Judge)),
        ("grades.csv", [*BEFORE_ITEMS, *AFTER_ITEMS]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_page_of_results_has_every_field_and_value(heading, names):
    assert first_column(section("results.md", heading)) == set(names)


def test_the_example_of_a_result_is_a_whole_line_that_the_page_s_program_reads(tmp_path):
    line = json.loads(block("results.md", "json"))
    assert line.keys() == {*records.Result.__struct_fields__, "flags"}
    assert line["items"][0].keys() == set(records.ItemResult.__struct_fields__)
    (tmp_path / "results").mkdir()
    (tmp_path / "results/results.jsonl").write_text(json.dumps(line), encoding="utf-8")
    command = [sys.executable, "-c", block("results.md", "python")]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "0020231 0.5 1.0\n"


@pytest.mark.parametrize("name", ["yaml.md", "code.md"])
def test_the_examples_that_are_whole_files_make_a_sound_course(name, tmp_path):
    course = gabarito.new_course(tmp_path, empty=True, languages=["en"])
    files = WHOLE_FILE.findall(page(name))
    for text, path in files:
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text, encoding="utf-8")
    checks = course.verify(seeds=2)
    assert [check.detail for check in checks if not check.sound] == []
    # Each Pergunta, quiz, assignment and task has a check of its own.
    assert len(checks) >= sum(path.endswith(".yaml") for _, path in files) > 0


def test_every_message_in_troubleshooting_is_one_that_gabarito_gives():
    texts = [
        node.value
        for path in (kit.ROOT / "grader/gabarito").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    ]
    with (LOCALE_FOLDER / "pt/messages.po").open("rb") as catalogue:
        texts += [str(message.string) for message in read_po(catalogue)]
    wording = "\n".join(texts)
    pieces = [
        piece.strip()
        for quoted in first_column(page("troubleshooting.md"))
        for piece in quoted.split("…")
    ]
    assert pieces
    assert [piece for piece in pieces if piece not in wording] == []


def tokens_of(path):
    return MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))


def anchors_of(path):
    """The anchors that GitHub gives to the page's headings."""
    tokens = tokens_of(path)
    headings = [tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"]
    texts = ("".join(child.content for child in heading.children) for heading in headings)
    return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in texts}


def leads_somewhere(link, source):
    path, _, anchor = unquote(link).partition("#")
    target = source.parent / path if path else source
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_every_relative_link_leads_somewhere(path):
    inline = (child for token in tokens_of(path) for child in token.children or ())
    links = {child.attrs.get("href") or child.attrs.get("src") for child in inline} - {None}
    relative = sorted(link for link in links if not re.match(r"\w+:", link))
    assert [link for link in relative if not leads_somewhere(link, path)] == []
