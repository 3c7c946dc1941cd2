// The server makes every page. This script only presses its buttons from the keyboard, saves a
// mark whenever it changes, and puts the next page in place without a reload.
"use strict";

// Steps run one after another, so a key that is pressed early acts on the page that it was meant
// for. A step that fails drops those behind it: nobody moves on from a mark that was not saved.
let steps = Promise.resolve();
let failures = 0;
let waiting = 0;
let saved = entries();

function enqueue(step) {
  const failuresBefore = failures;
  setWaiting(+1);
  steps = steps
    .then(() => failures === failuresBefore && step())
    .catch((error) => {
      failures += 1;
      raiseAlarm(error.message);
    })
    .finally(() => setWaiting(-1));
}

function setWaiting(change) {
  waiting += change;
  document.documentElement.ariaBusy = String(waiting > 0);
}

function raiseAlarm(text) {
  const alarm = document.getElementById("alarm");
  alarm.textContent = text;
  alarm.hidden = !text;
}

// Talking to the server.

async function request(address, body) {
  const response = await fetch(address, body && { method: "POST", body }).catch(() => {
    throw new Error(document.getElementById("alarm").dataset.offline);
  });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (!response.ok) throw new Error((page.getElementById("problem") ?? page.body).textContent);
  return { page, address: response.url };
}

function show({ page, address }) {
  const kept = document.querySelector("[data-keep-scroll]");
  const scroll = kept?.scrollTop;
  document.title = page.title;
  document.body = page.body;
  const now = document.querySelector("[data-keep-scroll]");
  if (now && now.dataset.keepScroll === kept?.dataset.keepScroll) now.scrollTop = scroll;
  window.scrollTo(0, 0);
  document.querySelector("[data-scroll-here]")?.scrollIntoView();
  if (address !== location.href) history.pushState(null, "", address);
  saved = entries();
}

function bodyOf(form, submitter) {
  const data = new FormData(form, submitter);
  return form.enctype === "multipart/form-data" ? data : new URLSearchParams(data);
}

// The mark.

function entries() {
  const form = document.getElementById("mark");
  if (!form) return "";
  const typed = bodyOf(form);
  typed.delete("seen");
  return typed.toString();
}

async function save() {
  const sending = entries();
  if (sending === saved) return;
  const form = document.getElementById("mark");
  const { comment, points } = form.elements;
  if (points.value && comment.validity.valueMissing) comment.focus();
  const reply = await request(form.action, bodyOf(form));
  if (reply.page.querySelector("#mark[data-locked]")) {
    // A colleague has marked it meanwhile. Keys that are already pressed must not pass that by.
    show(reply);
    throw new Error("");
  }
  saved = sending;
  raiseAlarm("");
  // The boxes themselves stay, since the marker may be typing in one.
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = reply.page.getElementById(part.id);
    if (fresh && !fresh.isEqualNode(part)) part.replaceWith(fresh);
  }
}

function give(form, isFull) {
  let left = isFull ? Number(form.dataset.full) : 0;
  let hasTicks = false;
  for (const box of form.querySelectorAll("[name=tick]")) {
    box.checked = isFull && Number(box.dataset.points) > 0;
    if (box.checked) left -= Number(box.dataset.points);
    hasTicks ||= box.checked;
  }
  // Lines that were scaled to other points may add up to a little less than full marks.
  const typed = hasTicks ? Number(left.toFixed(6)) : left;
  form.elements.points.value = hasTicks && left < 1e-5 ? "" : typed;
}

function toggleComment(box, comment) {
  const lines = box.value.split("\n").filter((line) => line.trim());
  // What was typed to find the comment gives way to it.
  if (box.dataset.searched) lines.pop();
  const others = lines.filter((line) => line !== comment);
  box.value = (others.length < lines.length ? others : [...lines, comment]).join("\n");
  offerComments(box, "");
}

function offerComments(box, searched) {
  box.dataset.searched = searched;
  for (const button of document.querySelectorAll("[data-comment]")) {
    button.hidden = !button.dataset.comment.toLowerCase().includes(searched.toLowerCase());
  }
}

// Pressing things. `find` is called when the step's turn comes, since the page may have changed.

function press(find) {
  enqueue(async () => {
    const control = find();
    if (!control || control.matches(":disabled")) return;
    if (control.href) {
      const address = control.href;
      await save();
      return show(await request(address));
    }
    if (control.type === "submit") return submit(control.form, control);
    if (control.matches(TYPING)) return control.focus();
    if (control.type === "checkbox") control.checked = !control.checked;
    if (control.dataset.give) give(control.form, control.dataset.give === "full");
    if (control.dataset.comment) toggleComment(control.form.elements.comment, control.dataset.comment);
    await save();
  });
}

async function submit(form, submitter) {
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const body = bodyOf(form, submitter);
  await save();
  show(await request(address, body));
}

const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.matches(TYPING)) {
    const isDone = key === "Escape" || (key === "Enter" && !event.shiftKey && target.form?.id === "mark");
    if (isDone) {
      event.preventDefault();
      target.blur();
    }
    return;
  }
  if (key === "Enter" && target.matches("a, button, summary")) return;
  const find = () => [...document.querySelectorAll("[data-key]")].find((one) => one.dataset.key === key);
  const control = find();
  if (!control) return;
  event.preventDefault();
  if (event.repeat) return;
  // A box takes the focus at once, or the next letters would be taken for keys.
  if (control.matches(TYPING)) control.focus();
  press(find);
});

document.addEventListener("click", (event) => {
  const control = event.target.closest("a[href]:not([download], [target]), #mark button");
  if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  // With the focus left on it, Enter would press it again instead of moving on.
  if (event.detail) control.blur();
  const { comment } = control.dataset;
  const comments = () => [...document.querySelectorAll("[data-comment]")];
  press(() => (comment ? comments().find((one) => one.dataset.comment === comment) : control));
});

// Picking a comment must not first save the letters that were typed to find it.
document.addEventListener("mousedown", (event) => {
  if (event.target.closest("[data-comment]")) event.preventDefault();
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  // A second click finds the form gone, and so does nothing.
  enqueue(() => (form.id === "mark" ? save() : form.isConnected && submit(form, submitter)));
});

for (const kind of ["change", "focusout"]) {
  document.addEventListener(kind, ({ target }) => {
    if (target.form?.getAttribute("id") !== "mark") return;
    if (target.name === "comment") offerComments(target, "");
    enqueue(save);
  });
}

document.addEventListener("input", ({ target }) => {
  if (target.matches("#mark [name=comment]")) offerComments(target, target.value.split("\n").pop());
  if (!target.dataset.filter) return;
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  for (const row of document.querySelectorAll(target.dataset.filter)) {
    row.hidden = !plain(row.textContent).includes(plain(target.value));
  }
});

window.addEventListener("popstate", () => location.reload());
window.addEventListener("beforeunload", (event) => {
  if (entries() !== saved) event.preventDefault();
});
