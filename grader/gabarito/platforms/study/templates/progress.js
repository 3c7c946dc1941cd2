// What the student has got right, and what must come back. It is kept by each Pergunta's id.
// A miss is "missed". One right answer makes it "recovering", and another on a later day, "right".

const { perguntas } = data;
const today = () => new Date().toDateString();
const progressOf = ({ id }) => store.get(`progress:${id}`) ?? {};

function isDue(pergunta) {
  const { standing, day } = progressOf(pergunta);
  return standing === "missed" || (standing === "recovering" && day !== today());
}

function standingAfterRightAnswer(pergunta) {
  const { standing } = progressOf(pergunta);
  const isTooSoon = standing === "missed" || (standing === "recovering" && !isDue(pergunta));
  return isTooSoon ? "recovering" : "right";
}

function record(pergunta, isRight) {
  const standing = isRight ? standingAfterRightAnswer(pergunta) : "missed";
  store.set(`progress:${pergunta.id}`, { standing, day: today() });
  showProgress();
}

function showProgress() {
  const due = perguntas.filter(isDue);
  const later = perguntas.filter((one) => progressOf(one).standing === "recovering" && !isDue(one));
  if (byId("due")) byId("due").textContent = due.length || "";
  byId("later").textContent = later.length ? say(words.later, { count: later.length }) : "";
  for (const box of document.querySelectorAll(".progress")) {
    const own = perguntas.filter(({ topic }) => topic === box.dataset.topic);
    const right = own.filter((one) => ["right", "recovering"].includes(progressOf(one).standing)).length;
    const count = own.filter(isDue).length;
    Object.assign(box.firstElementChild, { max: own.length, value: right });
    const texts = [say(words.progress, { right, count: own.length }), count && say(words.toReview, { count })];
    box.lastElementChild.textContent = texts.filter(Boolean).join(" · ");
  }
}
