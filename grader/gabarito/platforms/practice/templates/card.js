// A question's card. Nothing here knows a form: it saves and moves through whatever fields it has.

const fieldsOf = (card) => [...card.querySelectorAll("input, select, textarea")];
const propertyOf = (field) => (["radio", "checkbox"].includes(field.type) ? "checked" : "value");

// Enter leads to the next field, and then to the button. It submits only a card with one field.
function moveOnEnter(card, event) {
  const { key, target, isComposing } = event;
  if (key !== "Enter" || isComposing || !target.matches("input, select")) return;
  const sameGroup = (a, b) => a === b || (a.type === "radio" && a.name === b.name);
  const fields = fieldsOf(card);
  if (fields.every((field) => sameGroup(field, target))) return;
  event.preventDefault();
  const later = fields.slice(fields.indexOf(target)).filter((field) => !sameGroup(field, target));
  const chosen = later.find((field) => field.checked && sameGroup(field, later[0]));
  (chosen ?? later[0] ?? card.querySelector(".actions button")).focus();
}

// `fraction` is null for an answer that no rule marks.
function showResult(element, question, fraction) {
  const points = scoredPoints(question);
  element.textContent = words.compare;
  if (fraction === null) return;
  const verdict = fraction === 1 ? "right" : fraction > 0 ? "partly" : "wrong";
  element.classList.add(verdict);
  element.textContent = `${words[verdict]} ${say(words.score, { score: fraction * points, points })}`;
}

// Shows the verdict and the key.
function reveal(card, question, fraction) {
  showResult(card.querySelector(".actions output"), question, fraction);
  card.dataset.score = fraction * scoredPoints(question);
  card.classList.add("checked");
  for (const field of fieldsOf(card)) field.disabled = true;
}

// Gives what `markCard` does. If that is a message, the card shows it and stays open.
function check(card, question) {
  const result = markCard(card, question);
  if (typeof result === "string") card.querySelector(".actions output").value = result;
  else reveal(card, question, result);
  return result;
}

// The explanations open above the verdict, and would push it off a small screen.
function showVerdict(card) {
  const output = card.querySelector(".actions output");
  fitToWidth(card);
  output.focus({ preventScroll: true });
  output.scrollIntoView({ block: "nearest" });
}

// The card of `questions[number]`, whose answer is kept in the store under the name `slot`.
// `onCheck` gets the fraction earned when the student checks it. Without one, it cannot be checked.
function newCard(number, label, slot, onCheck) {
  const question = questions[number];
  const card = copyOf(`question-${number}`);
  card.querySelector(".number").textContent = label;
  const place = card.querySelector("[data-figure]");
  place?.replaceWith(copyOf(`figure-${place.dataset.figure}`));
  const save = () => {
    const values = fieldsOf(card).map((field) => field[propertyOf(field)]);
    store.set(slot, { version: question.version, values, checked: card.matches(".checked") });
  };

  const saved = store.get(slot);
  if (saved?.version === question.version) {
    fieldsOf(card).forEach((field, index) => (field[propertyOf(field)] = saved.values[index]));
    if (saved.checked) check(card, question);
  }
  watchFormulas(card, question);
  card.addEventListener("input", save);
  card.addEventListener("keydown", (event) => moveOnEnter(card, event));
  card.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!onCheck) return;
    const result = check(card, question);
    save();
    if (typeof result !== "string") onCheck(result);
    showVerdict(card);
  });
  return card;
}

const scoreOf = (root) => sum([...root.querySelectorAll("[data-score]")].map((card) => +card.dataset.score));
