"""Makes every picture of the manual, from the simulated class of `gabarito demo`.

Run it with `make pictures`. It needs `chromium` and `pdftoppm` on the path, and no network.
"""

import io
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright
from traitlets.config import Config

import gabarito
from gabarito.demo.flow import run_demo
from gabarito.web.server import DeskServer

ROOT = Path(__file__).parents[1]
PICTURES = ROOT / "docs" / "pictures"
MEAN_FOR_SUM = "def rss(X, y, beta):\n    return np.mean((y - X @ beta) ** 2)"
MARGIN = 6


def save(name: str, *pngs: bytes) -> None:
    """Several pictures, of one size, go side by side. A small palette keeps the file small."""
    parts = [Image.open(io.BytesIO(png)) for png in pngs]
    width, height = parts[0].size
    picture = Image.new("RGB", (width * len(parts), height))
    for place, part in enumerate(parts):
        picture.paste(part, (place * width, 0))
    picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(PICTURES / f"{name}.png", optimize=True)
    print(f"Wrote {name}.png")


def capture(name: str, first: Locator, last: Locator) -> None:
    """The strip of a page from the top of one element to the bottom of another."""
    top, bottom = first.bounding_box(), last.bounding_box()
    assert top and bottom and first.page.viewport_size
    start = max(0, top["y"] + first.page.evaluate("scrollY") - MARGIN)
    height = bottom["y"] + bottom["height"] - top["y"] + 2 * MARGIN
    width = first.page.viewport_size["width"]
    png = first.page.screenshot(
        full_page=True, clip={"x": 0, "y": start, "width": width, "height": height}
    )
    save(name, png)


@contextmanager
def jupyter(folder: Path) -> Iterator[str]:
    """A Jupyter server on loopback, with none of the user's settings. Gives its address."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    token = secrets.token_hex()
    settings = {
        "JUPYTER_TOKEN": token,
        "JUPYTER_CONFIG_DIR": str(folder / ".config"),
        "JUPYTER_DATA_DIR": str(folder / ".data"),
    }
    options = ["--no-browser", "--allow-root", "--log-level=ERROR", f"--port={port}"]
    command = [sys.executable, "-m", "notebook", *options, "--port-retries=0"]
    with subprocess.Popen(command, cwd=folder, env=os.environ | settings) as server:
        try:
            while not is_listening(port):
                assert server.poll() is None, "Jupyter did not start."
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/notebooks/{{}}?token={token}"
        finally:
            server.terminate()


def is_listening(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def notebook(page: Page, demo: Path, language: str) -> None:
    """One task of the handout, with a wrong answer and what its self-check says."""
    folder = demo / "release" / "student"
    handout = nbformat.read(folder / "ols-mle.ipynb", 4)
    check = [cell.source for cell in handout.cells].index('check("rss")')
    handout.cells[check - 1].source = MEAN_FOR_SUM
    handout.cells = handout.cells[1:4] + handout.cells[check - 2 : check + 1]
    config = Config({"KernelManager": {"transport": "ipc", "ip": str(demo / "kernel")}})
    NotebookClient(handout, config=config, resources={"metadata": {"path": str(folder)}}).execute()
    nbformat.write(handout, folder / "excerpt.ipynb")
    with jupyter(folder) as address:
        page.goto(address.format("excerpt.ipynb"))
        page.locator("mjx-container").first.wait_for()
        page.get_by_text("✗ rss").wait_for()
        page.wait_for_load_state("networkidle")
        cells = page.locator(".jp-Cell")
        capture(f"notebook-{language}", cells.nth(3), cells.last)
        page.goto("about:blank")


def feedback(page: Page, demo: Path, language: str) -> None:
    """The top of a student's page, and a wrong task beside a right one that calls it."""
    student = next(
        result.student
        for result in gabarito.open_results(demo / "results").results()
        if [item.id for item in result.items if item.outcome == "known_mistake"] == ["sigma2_mle"]
    )
    page.goto((demo / "results" / "feedback" / f"{student}.html").as_uri())
    capture(f"feedback-{language}", page.locator("header").first, page.locator("section").nth(1))
    wrong, right = page.locator("#sigma2_mle"), page.locator("#sigma2_unbiased")
    wrong.locator("details").first.evaluate("details => details.open = true")
    capture(f"feedback-tasks-{language}", wrong, right)


def report(page: Page, demo: Path) -> None:
    page.goto((demo / "results" / "report.html").as_uri())
    capture("report", page.locator("h1"), page.locator("#mistakes .loss").nth(3))


def desk(page: Page, demo: Path) -> None:
    server = DeskServer(gabarito.open_results(demo / "results"), "Simulated TA")
    threading.Thread(target=server.serve).start()
    try:
        page.set_viewport_size({"width": 1200, "height": 560})
        page.goto(server.address)
        # The line below this form names a folder of this computer.
        capture("desk-to-do", page.locator("body"), page.locator("#hand-back form"))
        page.locator("#queues a.main").first.click()
        page.wait_for_load_state("networkidle")
        with page.expect_response(lambda response: response.request.method == "POST"):
            page.keyboard.press("1")
        page.wait_for_load_state("networkidle")
        save("desk", page.screenshot())
    finally:
        server.stop()


def exam(folder: Path, language: str) -> None:
    """Two printed pages. Students see them, so they are not from the course's reserved exam."""
    course = gabarito.open_course(ROOT)
    course.export("regression-quiz", "pdf", folder, variants=1, seed=1, language=language)
    command = ["pdftoppm", "-png", "-r", "80", "-singlefile", str(folder / "exams.pdf")]
    pages = [subprocess.check_output([*command, "-f", first]) for first in ("1", "2")]
    save(f"exam-{language}", *pages)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 860, "height": 1400})
        page.set_default_timeout(120_000)
        for language in ("pt", "en"):
            demo = Path(scratch, language)
            run_demo(demo, language, lambda line: None)
            notebook(page, demo, language)
            feedback(page, demo, language)
            exam(demo / "exam", language)
        report(page, Path(scratch, "en"))
        desk(page, Path(scratch, "en"))


if __name__ == "__main__":
    main()
