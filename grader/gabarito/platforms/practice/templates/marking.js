// Marking one card's answer by the grader's rules, and showing which parts of it were right.

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*([.,]\d+)?$/;

// As `selfcheck.answers` reads a number. NaN stands for unreadable or ambiguous.
function readNumber(typed, decimals) {
  const text = typed.normalize("NFKC").toLowerCase().replace(/[−–]/g, "-");
  const [top, bottom = 1, ...rest] = text.split("/").map((part) => readDecimal(part.trim(), decimals));
  return rest.length ? NaN : top / bottom;
}

function readDecimal(text, decimals) {
  const [grouped, group, end] = GROUPED.exec(text) ?? [];
  if (grouped) {
    if (end?.[0] === group) return NaN;
    if (end || group === " " || text.split(group).length > 2) text = text.replaceAll(group, "");
    else if (decimalMark === "." ? group === "," : group === "." && decimals === 0) return NaN;
  }
  return DECIMAL.test(text) ? Number(text.replace(",", ".")) : NaN;
}

const isNear = (given, value, margin) => Math.abs(given - value) <= margin * (1 + 1e-9);
const roundsTo = (given, value, decimals) => isNear(given, value, 0.5 * 10 ** -decimals);

function showSlips(card, isMade) {
  card.querySelectorAll(".slip").forEach((hint, index) => hint.classList.toggle("made", isMade(index)));
}

// Each marker gives the fraction earned, or a message if there is nothing to mark yet.
function markNumber(card, { key, tolerance, decimals, slips }) {
  const typed = card.querySelector("[name=number]").value;
  if (!typed.trim()) return words.blank;
  const given = readNumber(typed, decimals);
  if (!Number.isFinite(given)) return words.unreadable;
  if (isNear(given, key, tolerance)) return 1;
  showSlips(card, (slip) => roundsTo(given, slips[slip], decimals));
  return 0;
}

// As `items.forms.text_to_compare` does.
function markText(card, { accepted, slips, caseSensitive }) {
  const typed = card.querySelector("[name=words]").value.normalize("NFC").trim();
  const spaced = typed.replace(/[−–—]/g, "-").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').split(/\s+/).join(" ");
  const given = caseSensitive ? spaced : spaced.toLowerCase();
  if (["", "...", "…"].includes(given)) return words.blank;
  if (accepted.includes(given)) return 1;
  showSlips(card, (slip) => slips[slip] === given);
  return 0;
}

function markOptions(card, { form, truths, fractions }) {
  const rows = [...card.querySelectorAll(".option")];
  const isBlock = form === "true-false";
  const marks = rows.map((row) => {
    const chosen = row.querySelector(":checked");
    if (!isBlock) return chosen !== null;
    return chosen.value ? chosen.value === "true" : null;
  });
  if (marks.every((mark) => mark === (isBlock ? null : false))) return words.blank;
  rows.forEach((row, index) => {
    const mark = marks[index];
    if (mark === null || !(isBlock || mark || truths[index])) return;
    const outcome = mark === truths[index] ? "hit" : isBlock || mark ? "miss" : "omitted";
    row.classList.add(outcome);
    row.querySelector(".outcome").textContent = words[outcome];
  });
  const blank = marks.filter((mark) => mark === null).length;
  const wrong = marks.filter((mark, index) => mark === !truths[index]).length;
  return fractions[wrong][blank];
}

const MARKERS = { numeric: markNumber, text: markText };

// The fraction earned, a message if there is nothing to mark yet, or null if no rule marks it.
function markCard(card, question) {
  if (!scoredPoints(question)) return null;
  return (MARKERS[question.form] ?? markOptions)(card, question);
}

// The points that the page itself can award. `markCard` gives a fraction of these.
function scoredPoints(question) {
  if (question.form === "parts") return sum(question.parts.map(scoredPoints));
  return question.form === "written" ? 0 : question.points;
}
