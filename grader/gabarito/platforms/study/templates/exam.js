// The mock exam. The store has its questions, when it began, and whether it was handed in.

const MINUTE = 60_000;
const examSlot = (position) => `exam:${position}`;
const shuffled = (items) => items.map((item) => [Math.random(), item]).sort((a, b) => a[0] - b[0]).map((pair) => pair[1]);

// Each topic gives a question in turn, so that a large topic does not crowd the others out.
function drawExam() {
  const drawn = new Map();
  const ranked = shuffled(perguntas.filter(({ inExam }) => inExam)).map((pergunta) => {
    drawn.set(pergunta.topic, (drawn.get(pergunta.topic) ?? 0) + 1);
    return { pergunta, round: drawn.get(pergunta.topic) };
  });
  const chosen = [];
  for (const { pergunta } of ranked.sort((a, b) => a.round - b.round)) {
    const clashes = chosen.some(({ id }) => pergunta.clashes.includes(id));
    if (!clashes && chosen.length < data.exam.size) chosen.push(pergunta);
  }
  return perguntas.filter((one) => chosen.includes(one)).map((one) => [one.id, questions[examVersion(one)].version]);
}

// If it can, it avoids the version that practice shows now, and the one that it shows next.
function examVersion(pergunta) {
  const count = pergunta.versions.length;
  const ahead = count > 2 ? 2 + Math.floor(Math.random() * (count - 2)) : 1;
  return versionAt(pergunta, turnOf(pergunta) + ahead);
}

// Null if there is none, or if the site was written again with other versions since it began.
function storedExam() {
  const exam = store.get("exam");
  const items = exam?.drawn.map(([id, version]) => {
    const pergunta = perguntas.find((one) => one.id === id);
    return { pergunta, number: pergunta?.versions.find((number) => questions[number].version === version) };
  });
  return items?.every(({ number }) => number !== undefined) ? { ...exam, items } : null;
}

const examCard = ({ number }, position) => newCard(number, position + 1, examSlot(position));

function markedExamCard(item, position) {
  const card = examCard(item, position);
  card.classList.add("final");
  if (typeof check(card, questions[item.number]) === "string") {
    reveal(card, questions[item.number], 0);
    card.querySelector(".actions output").prepend(`${words.noAnswer} `);
  }
  return card;
}

function showClock() {
  const exam = storedExam();
  if (!exam || !data.exam.minutes) return;
  const minutes = Math.ceil(data.exam.minutes - (Date.now() - exam.began) / MINUTE);
  byId("clock").textContent = minutes > 0 ? say(words.minutesLeft, { minutes }) : words.timeUp;
}

function showExam(section) {
  const exam = storedExam();
  const isSitting = exam !== null && !exam.handedIn;
  const cards = exam?.items.map(isSitting ? examCard : markedExamCard) ?? [];
  section.querySelector(".cards").replaceChildren(...cards);
  section.classList.toggle("sitting", isSitting);
  byId("start").hidden = isSitting;
  byId("sitting").hidden = !isSitting;
  byId("result").hidden = !exam?.handedIn;
  if (exam?.handedIn) {
    const points = sum(exam.items.map(({ number }) => scoredPoints(questions[number])));
    byId("result").textContent = say(words.score, { score: scoreOf(section), points });
  }
  showClock();
}

function startExam() {
  const drawn = drawExam();
  drawn.forEach((_, position) => store.set(examSlot(position), null));
  store.set("exam", { drawn, began: Date.now(), handedIn: false });
}

function handIn() {
  const exam = storedExam();
  // Another tab may have handed it in already.
  if (!exam || exam.handedIn) return true;
  // Copies are marked, so that nothing is revealed if the student goes back to the exam.
  const results = exam.items.map((item, position) => markCard(examCard(item, position), questions[item.number]));
  const gaps = results.flatMap((result, position) => (typeof result === "string" ? position + 1 : []));
  if (!confirm(gaps.length ? words.handInGaps.replace("{numbers}", gaps.join(", ")) : words.handIn)) return false;
  exam.items.forEach(({ pergunta }, position) => record(pergunta, results[position] === 1));
  store.set("exam", { ...store.get("exam"), handedIn: true });
  return true;
}
