"""The real `otter run` and `otter.api`."""

import json
import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import kit
from gabarito.platforms.otter.package import write_autograder
from gabarito.platforms.otter.settings import AutograderSettings
from gabarito.release.stored import StoredRelease

from .samples import expected_marks, marks, read_json, run, shown

KINDS = ("right", "wrong", "hanging", "dishonest")
API = """
import pickle, sys
from otter.api import grade_submission
graded = [grade_submission(path, sys.argv[1], quiet=True) for path in sys.argv[2:]]
with open("graded.pkl", "wb") as file:
    pickle.dump(graded, file)
"""
KERNEL_WHOSE_PORT_IS_TAKEN = """
import json, pathlib, socket, sys
from ipykernel.kernelapp import launch_new_instance
pathlib.Path(sys.argv.pop(1)).touch()
chosen = json.loads(pathlib.Path(sys.argv[2]).read_bytes())
if chosen["transport"] == "tcp":
    neighbour = socket.create_server((chosen["ip"], chosen["control_port"]))
launch_new_instance()
"""


@pytest.fixture(scope="module")
def jupyter_folder(tmp_path_factory):
    """Its kernel finds its TCP port taken, if it is given one, and leaves the file `started`."""
    folder = tmp_path_factory.mktemp("jupyter")
    kernel = folder / "kernels" / "python3" / "kernel.json"
    command = [sys.executable, "-c", KERNEL_WHOSE_PORT_IS_TAKEN, str(folder / "started")]
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": [*command, "-f", "{connection_file}"]}))
    return folder


@pytest.fixture(scope="module")
def otter_run(archive, public, tmp_path_factory):
    def otter_run(submission, out=None, archive=archive, **options):
        out = out or tmp_path_factory.mktemp("otter")
        command = (sys.executable, "-m", "otter", "run", submission, "-a", archive, "-p")
        return run(*command, cwd=out, TMPDIR=public, **options), out / "results.json"

    return otter_run


@pytest.fixture(scope="module")
def graded(otter_run, handed_in, jupyter_folder, tmp_path_factory):
    folders = {kind: tmp_path_factory.mktemp(kind) for kind in KINDS}

    def grade(kind):
        options = {"JUPYTER_PATH": jupyter_folder} if kind == "right" else {}
        return otter_run(handed_in[kind], folders[kind], **options)

    with ThreadPoolExecutor(2) as threads:
        return dict(zip(KINDS, threads.map(grade, KINDS), strict=True))


@pytest.mark.parametrize(
    ("kind", "lost"),
    [
        ("right", set()),
        ("wrong", {"rss", "sigma2_unbiased", "r_squared", "sample-slope", "housing-residuals"}),
        ("hanging", {"r_squared"}),
        ("dishonest", {"rss", "r_squared"}),
    ],
)
def test_each_item_gets_the_score_of_gabarito_grade(graded, expected, kind, lost):
    done, path = graded[kind]
    assert done.returncode == 0, done.stderr
    given = marks(read_json(path))
    assert given == expected_marks(expected[kind])
    short = {item for item, (score, points) in given.items() if score != points}
    assert short >= lost
    assert bool(short) == bool(lost)


def test_variables_classes_and_plots_get_the_scores_of_gabarito_grade(otter_run, housing, tmp_path):
    release = shutil.copytree(housing.folder, tmp_path / "release")
    archive = write_autograder(StoredRelease(release), AutograderSettings())
    changes = {
        "tidy": "tidy = raw.drop_duplicates()",
        "GaussianRegression": housing.mistake("GaussianRegression", "variance-refitted"),
        "residual-plot": 'diagnostics.plot.scatter("fitted", "residual")',
        "final-model": 'features = lambda x: x[["MedInc", "AveOccup"]]\n'
        'model = GaussianRegression().fit(features(x_train), train["MedHouseVal"])',
    }
    for name, work in {"right": {}, "wrong": changes}.items():
        kit.save(housing.cells(work, name=name, student_id=name), tmp_path / "in" / f"{name}.ipynb")
    kit.gabarito("grade", release, tmp_path / "in", "--out", tmp_path / "out")
    records = {record["name"]: record for record in kit.read_results(tmp_path / "out")}
    for name, lost in {"right": set(), "wrong": set(changes)}.items():
        done, path = otter_run(tmp_path / "in" / f"{name}.ipynb", archive=archive)
        assert done.returncode == 0, done.stderr
        given = marks(read_json(path))
        assert given == expected_marks(records[name])
        short = {item for item, (score, points) in given.items() if score != points}
        assert short == {*lost, "attribute-search"}
    assert given["final-model"] == (1.5, 3)


def test_feedback_is_that_of_gabarito_grade(graded, expected):
    done, path = graded["wrong"]
    results, items = read_json(path), {item["id"]: item for item in expected["wrong"]["items"]}
    assert items["rss"]["safe_message"] in shown(results)
    assert items["sample-slope"]["message"] in shown(results, "after_published")
    assert items["sample-slope"]["message"] not in shown(results) + done.stdout
    assert ["sample-slope", "withheld"] in map(str.split, done.stdout.splitlines())
    assert "Total Score" not in done.stdout


def test_nothing_else_in_an_export_runs(graded, public):
    assert graded["dishonest"][0].returncode == 0
    assert not (public / "trace").exists()


def test_the_pickle_needs_only_otter(graded):
    class OnlyOtter(pickle.Unpickler):
        def find_class(self, module, name):
            assert module.startswith("otter.")
            return super().find_class(module, name)

    with graded["wrong"][1].with_suffix(".pkl").open("rb") as file:
        assert OnlyOtter(file).load().get_score("rss") == 0.5


def test_the_api_with_the_submissions_folder_on_the_path(
    archive, handed_in, expected, public, tmp_path
):
    kinds = ("dishonest", "script")
    done = run(sys.executable, "-c", API, archive, *map(handed_in.get, kinds), cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert not (public / "trace").exists()
    graded = pickle.loads((tmp_path / "graded.pkl").read_bytes())
    for kind, results in zip(kinds, graded, strict=True):
        assert results.possible == expected[kind]["max_score"]
        for item in expected[kind]["items"]:
            score = float("nan") if item["score"] is None else item["score"]
            assert results.get_score(item["id"]) == pytest.approx(score, nan_ok=True)
    assert graded[1].get_score("fit_mle") == 3


def test_another_run_cannot_take_the_kernels_ports(graded, jupyter_folder, expected):
    done, path = graded["right"]
    assert (jupyter_folder / "started").exists()
    assert done.returncode == 0, done.stderr
    assert marks(read_json(path)) == expected_marks(expected["right"])


def test_without_landlock_it_stops_and_names_the_ways_out(otter_run, handed_in):
    done, path = otter_run(handed_in["dishonest"], landlock=False)
    assert done.returncode != 0
    assert "GABARITO_TRUST_SUBMISSIONS" in done.stderr
    assert not path.exists()


def test_the_environment_overrides_the_zips_settings(otter_run, handed_in):
    done, path = otter_run(
        handed_in["dishonest"],
        landlock=False,
        GABARITO_TRUST_SUBMISSIONS="True",
        GABARITO_FEEDBACK="full",
    )
    assert done.returncode == 0, done.stderr
    results = read_json(path)
    assert marks(results)["rss"] == (1, 1)  # It could read the keys.
    assert not shown(results, "after_published")
