// Marking a table, a matching, a formula, and a question in parts.

const partsOf = (card) => [...card.querySelectorAll(".part")];
// An exam that was handed in cannot be mended, so what cannot be read loses only its own points.
const isFinal = (card) => card.closest(".final") !== null;

// Each right field earns an equal share.
function markEntries(fields, isRight) {
  const right = fields.filter((field, index) => {
    const hit = isRight(index);
    field.classList.add(hit ? "hit" : "miss");
    field.setAttribute("aria-invalid", !hit);
    return hit;
  });
  return right.length / fields.length;
}

MARKERS.numbers = (card, { parts }) => {
  const fields = [...card.querySelectorAll(".entry")];
  const given = fields.map(({ value }, index) => (value.trim() ? readNumber(value, parts[index].decimals) : undefined));
  if (given.every((number) => number === undefined)) return words.blank;
  if (!isFinal(card) && given.some((number) => number !== undefined && !Number.isFinite(number))) return words.unreadable;
  const fraction = markEntries(fields, (index) => isNear(given[index], parts[index].key, parts[index].tolerance));
  const shows = (slip) => ({ slips, decimals }, index) => roundsTo(given[index], slips[slip], decimals);
  showSlips(card, (slip) => fraction < 1 && parts.every(shows(slip)));
  return fraction;
};

MARKERS.matching = (card, { parts }) => {
  const fields = [...card.querySelectorAll(".entry")];
  if (fields.every(({ value }) => !value)) return words.blank;
  const made = parts.flatMap(({ slips = [] }, index) => slips.map((letter) => letter === fields[index].value));
  showSlips(card, (slip) => made[slip]);
  return markEntries(fields, (index) => parts[index].truths[fields[index].selectedIndex - 1] === true);
};

MARKERS.formula = (card, question) => {
  const typed = card.querySelector("[name=formula]").value;
  if (!typed.trim()) return words.blank;
  const { trees } = readFormula(typed, question.variables);
  if (!trees.length) return words.unreadableFormula;
  const others = trees.filter((tree) => !agrees(tree, question.key, question));
  const made = question.slips.map((values) => others.some((tree) => agrees(tree, values, question)));
  if (others.length < trees.length) return made.includes(true) ? words.ambiguous : 1;
  showSlips(card, (slip) => made[slip]);
  return 0;
};

MARKERS.parts = (card, question) => {
  const sections = partsOf(card);
  // Copies are tried first, so that nothing is given away while one part cannot be read.
  for (const [index, part] of isFinal(card) ? [] : question.parts.entries()) {
    const result = markCard(sections[index].cloneNode(true), part);
    if (typeof result === "string" && result !== words.blank) return `(${"abcdefghijklmnopqrstuvwxyz"[index]}) ${result}`;
  }
  const results = question.parts.map((part, index) => markCard(sections[index], part));
  const hasText = [...card.querySelectorAll("textarea")].some(({ value }) => value.trim());
  if (!hasText && !results.some((result) => typeof result === "number")) return words.blank;
  const fractions = results.map((result) => (typeof result === "string" ? 0 : result));
  fractions.forEach((fraction, index) => showResult(sections[index].querySelector(".verdict"), question.parts[index], fraction));
  return sum(question.parts.map((part, index) => fractions[index] * scoredPoints(part))) / scoredPoints(question);
};

// Under each formula's field, how it is being read.
function watchFormulas(card, question) {
  if (question.form === "parts") partsOf(card).forEach((section, index) => watchFormulas(section, question.parts[index]));
  if (question.form !== "formula") return;
  const field = card.querySelector("[name=formula]");
  const describe = ({ trees, piece }) => {
    if (trees.length) return words.readAs.replace("{formula}", trees.slice(0, READINGS_SHOWN + 1).map((tree, at) => (at < READINGS_SHOWN ? written(tree) : "…")).join(` ${words.or} `));
    return piece ? words.unexpected.replace("{piece}", () => piece) : words.incomplete;
  };
  const show = () => {
    card.querySelector(".reading").textContent = field.value.trim() && describe(readFormula(field.value, question.variables));
  };
  field.addEventListener("input", show);
  show();
}
