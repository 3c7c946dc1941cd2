"use strict";

const byId = (id) => document.getElementById(id);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const { decimalMark, words, variants, questions, images } = JSON.parse(byId("data").textContent);
const amount = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2 });
const say = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => amount.format(values[name]));

const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*([.,]\d+)?$/;

let current, earned;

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

// Each marker gives the fraction earned, or a message if there is nothing to mark yet.
function markNumber(card, { key, tolerance, decimals, slips }) {
  const typed = card.elements.number.value;
  if (!typed.trim()) return words.blank;
  const given = readNumber(typed, decimals);
  if (!Number.isFinite(given)) return words.unreadable;
  const near = (value, margin) => Math.abs(given - value) <= margin * (1 + 1e-9);
  if (near(key, tolerance)) return 1;
  card.querySelectorAll(".slip").forEach((hint, index) => {
    hint.classList.toggle("made", near(slips[index], 0.5 * 10 ** -decimals));
  });
  return 0;
}

// As `items.forms.text_to_compare` does.
function markText(card, { accepted, slips, caseSensitive }) {
  const typed = card.elements.words.value.normalize("NFC").trim();
  const spaced = typed.replace(/[−–—]/g, "-").replace(/[‘’]/g, "'").replace(/[“”]/g, '"').split(/\s+/).join(" ");
  const given = caseSensitive ? spaced : spaced.toLowerCase();
  if (["", "...", "…"].includes(given)) return words.blank;
  if (accepted.includes(given)) return 1;
  card.querySelectorAll(".slip").forEach((hint, index) => {
    hint.classList.toggle("made", slips[index] === given);
  });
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

function check(card, question) {
  const output = card.querySelector("output");
  if (question.form === "written") {
    output.value = words.compare;
  } else {
    const mark = { numeric: markNumber, text: markText }[question.form] ?? markOptions;
    const fraction = mark(card, question);
    if (typeof fraction === "string") {
      output.value = fraction;
      return;
    }
    const score = fraction * question.points;
    output.className = fraction === 1 ? "right" : fraction > 0 ? "partly" : "wrong";
    output.value = `${words[output.className]} ${say(words.score, { score, points: question.points })}`;
    earned += score;
    showScore();
  }
  card.classList.add("checked");
  output.focus({ preventScroll: true });
  for (const control of card.querySelectorAll("input, button")) control.disabled = true;
}

function showScore() {
  const marked = variants[current].map((n) => questions[n]).filter((q) => q.form !== "written");
  const points = marked.reduce((sum, question) => sum + question.points, 0);
  byId("score").textContent = say(words.score, { score: earned, points });
}

function newCard(number, position) {
  const card = copyOf(`question-${number}`);
  card.querySelector(".number").textContent = position + 1;
  const place = card.querySelector("[data-figure]");
  place?.replaceWith(copyOf(`figure-${place.dataset.figure}`));
  card.addEventListener("submit", (event) => {
    event.preventDefault();
    check(card, questions[number]);
  });
  return card;
}

function showVariant(index) {
  [current, earned] = [index, 0];
  byId("questions").replaceChildren(...variants[index].map(newCard));
  for (const image of document.querySelectorAll("[data-image]")) image.src = images[image.dataset.image];
  byId("variant").textContent = say(words.variant, { number: index + 1, count: variants.length });
  showScore();
}

byId("next").addEventListener("click", () => {
  showVariant((current + 1) % variants.length);
  // In the address, the variant survives a reload and can be shared.
  location.replace(`#${current + 1}`);
  document.querySelector("h1").focus();
  scrollTo(0, 0);
});

const asked = Number(location.hash.slice(1)) - 1;
showVariant(asked in variants ? asked : 0);
