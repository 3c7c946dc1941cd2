// Finishing text once it is on the page: its images, and whatever is too wide for the screen.

const MAY_BE_WIDE = ":is(table, pre, .unbroken, math):not(table *, .unbroken *, .scroller > *)";

// Browsers break no line inside a formula. One that does not fit scrolls on its own, and says so.
function fitToWidth(root) {
  for (const element of root.querySelectorAll(`:is(.text, .reason) ${MAY_BE_WIDE}`)) {
    const scroller = Object.assign(document.createElement("span"), { className: "scroller" });
    scroller.dataset.hint = words.scroll;
    element.replaceWith(scroller);
    scroller.append(element);
  }
  const scrollers = [...root.querySelectorAll(".scroller")];
  for (const scroller of scrollers) scroller.classList.remove("wide");
  const right = (element) => element.getBoundingClientRect().right;
  const wide = scrollers.filter((one) => right(one.firstChild) > right(one.closest(".text, .reason")) + 1);
  for (const scroller of wide) scroller.classList.add("wide");
}

function finishText(root) {
  for (const image of root.querySelectorAll("[data-image]")) image.src = images[image.dataset.image];
  fitToWidth(root);
}

// A phone also resizes the window when its address bar hides, which changes no width.
let fittedWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== fittedWidth) fitToWidth(document);
  fittedWidth = innerWidth;
});
