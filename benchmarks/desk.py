"""Marking at the desk, timed in Chromium from the first key to the next answer on the screen."""

import shutil
import subprocess
from pathlib import Path

from playwright.sync_api import sync_playwright

import gabarito
from benchmarks.measure import GABARITO

ANSWERS_TIMED = 200
_MARK_ONE = """async () => {
  const shown = () => document.getElementById("who").textContent;
  const before = shown(), started = performance.now();
  const changed = new Promise((done) => new MutationObserver((_, observer) => {
    if (shown() !== before) done(observer.disconnect());
  }).observe(document.documentElement, { childList: true }));
  for (const key of ["1", "Enter"]) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  }
  await changed;
  // A task that is queued from a frame's callback runs once that frame has been painted.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - started;
}"""


def marking_milliseconds(results: Path) -> list[float]:
    """Sorted. Most of the class is marked first, since the desk then has the most to go through."""
    graded = gabarito.open_results(results)
    waiting = [(r.student, i.id) for r in graded.results() for i in r.items if i.score is None]
    item = waiting[0][1]
    for student, _ in waiting[ANSWERS_TIMED + 1 :]:
        graded.mark(student, item, reason="A simulated mark.", ticks=["1"])
    command = [str(GABARITO), "mark", str(results), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desk:
        try:
            assert desk.stdout
            times = _timed(f"{desk.stdout.readline().split()[-1]}next?item={item}")
        finally:
            desk.terminate()
    if sum(result.status == "pending" for result in graded.results()) != 1:
        raise RuntimeError("Not every mark was saved")
    return sorted(times)


def _timed(address: str) -> list[float]:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(address)
        return [page.evaluate(_MARK_ONE) for _ in range(ANSWERS_TIMED)]
