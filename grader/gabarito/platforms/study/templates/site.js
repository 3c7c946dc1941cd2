// Moving between the site's views. They share one file, since a browser may give each file its own store.

const VIEWS = { practice: showPractice, review: showReview, exam: showExam };
const sections = [...document.querySelectorAll("[data-route]")];
const siteTitle = document.title;
// A student who looks a formula up comes back to the question that they had left.
const scrolledTo = new Map();
history.scrollRestoration = "manual";

function showRoute() {
  const shown = sections.find(({ dataset }) => dataset.route === location.hash) ?? sections[0];
  const left = sections.find(({ hidden }) => !hidden);
  scrolledTo.set(left, left === shown || left?.dataset.view === "review" ? 0 : scrollY);
  for (const section of sections) {
    section.hidden = section !== shown;
    section.querySelector(".cards")?.replaceChildren();
  }
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.hash === shown.dataset.route ? "page" : null;
  VIEWS[shown.dataset.view]?.(shown);
  finishText(shown);
  showProgress();
  const heading = shown.querySelector("h1");
  document.title = shown === sections[0] ? siteTitle : `${heading.textContent} · ${siteTitle}`;
  heading.focus();
  scrollTo(0, scrolledTo.get(shown) ?? 0);
}

addEventListener("hashchange", showRoute);
// A link to the view that is already shown changes no address, but should bring it up to date.
document.querySelector("nav").addEventListener("click", ({ target }) => {
  if (target.closest("a")?.hash === location.hash) showRoute();
});
byId("erase").addEventListener("click", () => {
  if (!confirm(words.erase)) return;
  store.clear();
  showRoute();
});
if (data.exam.size) {
  byId("start").addEventListener("click", () => {
    startExam();
    showRoute();
  });
  byId("hand-in").addEventListener("click", () => {
    if (handIn()) showRoute();
  });
  setInterval(showClock, MINUTE / 6);
}
showRoute();
