// Practice by topic, and the review. A Pergunta has one attempt under way, which both of them show.

const turnOf = ({ id }) => store.get(`turn:${id}`) ?? 0;
const versionAt = ({ versions }, turn) => versions[turn % versions.length];
const slotOf = ({ id }) => `answer:${id}`;

function nextAttempt(pergunta) {
  store.set(`turn:${pergunta.id}`, turnOf(pergunta) + 1);
  store.set(slotOf(pergunta), null);
}

function attemptCard(pergunta, label) {
  const number = versionAt(pergunta, turnOf(pergunta));
  const followUp = copyOf("follow-up");
  const showStanding = () => {
    const { standing } = progressOf(pergunta);
    for (const line of followUp.querySelectorAll("[data-standing]")) line.hidden = line.dataset.standing !== standing;
  };
  const settle = (isRight) => {
    record(pergunta, isRight);
    showStanding();
  };
  const card = newCard(number, label, slotOf(pergunta), (fraction) => fraction === null || settle(fraction === 1));

  // No rule marks a written answer, so the student says how it compares with the model.
  followUp.querySelector(".own-verdict").hidden = scoredPoints(questions[number]) > 0;
  for (const button of followUp.querySelectorAll("[data-right]")) {
    button.addEventListener("click", () => settle(button.dataset.right === "true"));
  }
  followUp.querySelector(".again").addEventListener("click", () => {
    nextAttempt(pergunta);
    const fresh = attemptCard(pergunta, label);
    card.replaceWith(fresh);
    finishText(fresh);
    fieldsOf(fresh)[0].focus({ preventScroll: true });
    fresh.scrollIntoView();
  });
  card.append(followUp);
  showStanding();
  return card;
}

function showAttempts(section, shown) {
  section.querySelector(".cards").replaceChildren(...shown.map((one, index) => attemptCard(one, index + 1)));
}

function showPractice(section) {
  showAttempts(section, perguntas.filter(({ topic }) => topic === section.dataset.name));
}

function showReview(section) {
  const due = perguntas.filter(isDue);
  due.filter((one) => store.get(slotOf(one))?.checked).forEach(nextAttempt);
  byId("nothing-due").hidden = due.length > 0;
  showAttempts(section, due);
}
