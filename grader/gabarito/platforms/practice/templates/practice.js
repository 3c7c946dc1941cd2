// The practice page: one variant of a quiz at a time, each of which keeps its own answers.

const { variants } = data;
// Two exports of one quiz share the store, so a slot also names the question's version.
const slotOf = (position) => `answer:${current}:${position}:${questions[variants[current][position]].version}`;
let current;

function showScore() {
  const shown = variants[current].map((number) => questions[number]);
  const points = sum(shown.map(scoredPoints));
  const written = sum(shown.map((question) => question.points - scoredPoints(question)));
  byId("score").textContent = say(words.score, { score: scoreOf(byId("questions")), points });
  byId("unscored").textContent = written > 1e-9 ? say(words.unscored, { points: written }) : "";
}

function showVariant(index) {
  current = index;
  const cards = variants[index].map((number, position) => newCard(number, position + 1, slotOf(position), showScore));
  byId("questions").replaceChildren(...cards);
  finishText(document);
  byId("variant").textContent = say(words.variant, { number: index + 1, count: variants.length });
  showScore();
}

function goTo(index) {
  showVariant((index + variants.length) % variants.length);
  store.set("variant", current);
  // In the address, the variant can be shared.
  location.replace(`#${current + 1}`);
  document.querySelector("h1").focus();
  scrollTo(0, 0);
}

function showAsked() {
  const asked = [Number(location.hash.slice(1)) - 1, store.get("variant"), 0].find((index) => index in variants);
  if (asked !== current) showVariant(asked);
}

byId("next").addEventListener("click", () => goTo(current + 1));
byId("previous").addEventListener("click", () => goTo(current - 1));
byId("clear").addEventListener("click", () => {
  if (!confirm(words.clear)) return;
  variants[current].forEach((_, position) => store.set(slotOf(position), null));
  goTo(current);
});
addEventListener("hashchange", showAsked);
showAsked();
