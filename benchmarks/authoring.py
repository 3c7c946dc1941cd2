"""The instructor's commands, on the bundled course."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.classes import MAIN, QUIZ
from benchmarks.measure import GABARITO, Word, median_seconds, seconds


def authoring_commands(out: Path, seed: int) -> dict[str, tuple[Word, ...]]:
    """`{}` marks an output that each run needs a fresh one of."""
    export = ("export", QUIZ, "--variants", 100, "--seed", seed, "--to")
    build = ("build", "--seed", seed, "--out")
    return {
        "--help": ("--help",),
        "list": ("list",),
        "preview of a plot item": ("preview", "candidate-lines", "--out", f"{out}.html"),
        "Moodle export of 100 variants": (*export, "moodle", "--out", f"{out}.xml"),
        "100 PDF exams": (*export, "pdf", "--out", f"{out}-pdf-{{}}"),
        f"build {MAIN}": (*build, f"{out}-lab-{{}}", MAIN),
        "build 1,000 quiz variants": (*build, f"{out}-quiz-{{}}", QUIZ, "--variants", 1000),
    }


def authoring(out: Path, seed: int) -> Iterator[tuple[str, str]]:
    for name, command in authoring_commands(out, seed).items():
        yield name, f"{median_seconds(GABARITO, *command):.2f} s"
    yield "verify the whole course", f"{seconds(GABARITO, 'verify', '--fresh'):.1f} s"
    yield "verify again, with nothing changed", f"{seconds(GABARITO, 'verify'):.2f} s"
    yield _solved_variants(Path(f"{out}-quiz-0"), Path(f"{out}-results"))


def _solved_variants(release: Path, out: Path) -> tuple[str, str]:
    taken = seconds(GABARITO, "grade", release, release / "private" / "solutions", "--out", out)
    results = list(map(json.loads, (out / "results.jsonl").read_bytes().splitlines()))
    full = sum(result["score"] == result["max_score"] for result in results)
    variants = [json.loads(path.read_bytes()) for path in release.glob("private/variants/*")]
    distinct = len({json.dumps(variant["questions"]) for variant in variants})
    return (
        "grade their solved notebooks",
        f"{taken:.1f} s; {distinct} distinct, {full} with full marks",
    )
