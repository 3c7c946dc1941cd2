import json
import re

import jsonschema
import yaml

import kit
from gabarito.course.course import Course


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
