"""Every language has every message, and each translation takes the same values as its English."""

import io
from string import Formatter

import msgspec
import pytest
from babel.messages.mofile import read_mo
from tools import messages

from gabarito.core.messages import (
    LOCALE_FOLDER,
    Message,
    available_languages,
    listing,
    phrase,
    plural,
)
from gabarito.core.text.rules import write_points
from gabarito.release.kit import shared_files

TRANSLATED = [path.parent.name for path in LOCALE_FOLDER.glob("*/messages.po")]


@pytest.fixture(scope="module")
def in_code():
    return messages.messages_in_code()


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def forms(text):
    return text if isinstance(text, tuple | list) else [text]


def test_each_catalogue_is_a_language():
    assert {"en", *TRANSLATED} == set(available_languages()) >= {"en", "pt"}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_catalogue_is_whole_and_compiled(language, in_code):
    catalogue = messages.updated(language, in_code)
    assert len(catalogue) > 300
    assert messages.untranslated(catalogue) == [], "Run `make messages`, and translate these."
    for message in filter(lambda message: message.id, catalogue):
        wanted = set().union(*map(placeholders, forms(message.id)))
        for text in forms(message.string):
            assert placeholders(text) == wanted, text
            assert text.count("`") % 2 == 0, text
    compiled = (LOCALE_FOLDER / language / "messages.mo").read_bytes()
    assert compiled == messages.compiled(catalogue), "Run `make messages`."


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_handout_has_every_message_of_its_files_and_none_for_the_staff(language, in_code):
    files = shared_files({}, language)
    carried = read_mo(io.BytesIO(files[f"selfcheck/core/locale/{language}/messages.mo"]))
    needed = [
        message
        for message in in_code
        if any(f"selfcheck/{file}" in files for file, _ in message.locations)
    ]
    texts = [sorted(forms(m.id)[0] for m in each if m.id) for each in (carried, needed)]
    assert texts[0] == texts[1], "Run `make messages`."
    assert 100 < len(needed) < len(in_code) / 2


def test_a_stored_message_can_be_worded_later_in_any_language():
    notice = phrase("This student may have sent {files}.", files=listing("abcdefg"))
    stored = msgspec.json.decode(msgspec.json.encode(notice), type=Message)
    assert stored("en") == "This student may have sent a, b, c, d, e and 2 more."
    assert stored("pt") == "Este estudante pode ter enviado a, b, c, d, e e mais 2."


def test_braces_in_a_value_stay_text():
    assert phrase("Your answer: `{given}`.", given="{0.__class__}")("pt").endswith(
        "`{0.__class__}`."
    )


@pytest.mark.parametrize(("count", "said"), [(1, "1 casa decimal"), (2, "2 casas decimais")])
def test_plurals(count, said):
    text = plural(
        "Give at least {count} decimal place.", "Give at least {count} decimal places.", count
    )
    assert said in text("pt")


def test_points_follow_each_language_s_grammar():
    assert [write_points(n, "pt") for n in (0, 0.5, 1, 1.5, 2)] == [
        "0 pontos",
        "0,5 ponto",
        "1 ponto",
        "1,5 ponto",
        "2 pontos",
    ]
    assert [write_points(n, "en") for n in (0.5, 1, 2)] == ["0.5 points", "1 point", "2 points"]


def test_no_sentence_of_one_language_stands_in_another_s_catalogue():
    catalogues = [messages.updated(code, messages.messages_in_code()) for code in TRANSLATED]
    sentences = [
        {text for entry in catalogue if entry.id for text in forms(entry.string) if len(text) > 40}
        for catalogue in catalogues
    ]
    assert len(set().union(*sentences)) == sum(map(len, sentences))
