import importlib
import json
import pkgutil
import re
from string import Formatter

import jsonschema
import yaml

import gabarito
import kit
from gabarito.course.course import Course
from gabarito.selfcheck.phrase import Phrase


class EditorLoader(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which 1e-6 is a number and a key is always text."""

    def construct_mapping(self, node, deep=False):
        return {key.value: self.construct_object(value, True) for key, value in node.value}


EditorLoader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"\d+e-?\d+$"), None)


def test_the_json_schemas_accept_the_course_and_refuse_a_typo(root):
    course = Course(kit.ROOT)
    files = {
        "assignment": course.assignment_files.values(),
        "task": [
            path for name in course.assignment_files for path in course.task_files(name).values()
        ],
        "quiz": course.quiz_files.values(),
        "question": course.question_files.values(),
    }
    for name, paths in files.items():
        schema = json.loads((root / ".schemas" / f"{name}.json").read_bytes())
        validator = jsonschema.Draft202012Validator(schema)
        for path in paths:
            document = yaml.load(path.read_bytes(), EditorLoader)
            assert [error.message for error in validator.iter_errors(document)] == [], path
        assert not validator.is_valid(document | {"titel": "x"})


def phrases():
    for found in pkgutil.walk_packages(gabarito.__path__, "gabarito."):
        if found.name.endswith(("wording", "rules")):
            for value in vars(importlib.import_module(found.name)).values():
                group = (
                    value.values()
                    if isinstance(value, dict)
                    else value
                    if type(value) is tuple
                    else [value]
                )
                yield from (each for each in group if isinstance(each, Phrase))


def test_every_phrase_takes_the_same_values_in_both_languages():
    found = list(phrases())
    assert len(found) > 100
    for phrase in found:
        pt, en = ({field for _, field, _, _ in Formatter().parse(text) if field} for text in phrase)
        assert pt == en, phrase
        assert all(phrase)
