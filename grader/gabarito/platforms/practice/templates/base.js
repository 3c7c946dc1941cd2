// The page's data, its wording, and what it keeps in the browser.

const byId = (id) => document.getElementById(id);
const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const data = JSON.parse(byId("data").textContent);
const { decimalMark, words, questions, images } = data;
const amount = new Intl.NumberFormat(document.documentElement.lang, { maximumFractionDigits: 2 });
const say = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, name) => amount.format(values[name]));

// Each value has a key of its own, so that two open tabs do not undo each other's work.
const store = {
  prefix: `gabarito:${data.page}:`,
  // Where the browser refuses to store a value, it lasts here until the page is closed.
  unsaved: new Map(),
  get(name) {
    try {
      return JSON.parse(this.unsaved.get(name) ?? localStorage.getItem(this.prefix + name));
    } catch {
      return null;
    }
  },
  set(name, value) {
    try {
      if (value === null) localStorage.removeItem(this.prefix + name);
      else localStorage.setItem(this.prefix + name, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, JSON.stringify(value));
      byId("unsaved").hidden = false;
    }
  },
  clear() {
    this.unsaved.clear();
    try {
      for (const key of Object.keys(localStorage)) if (key.startsWith(this.prefix)) localStorage.removeItem(key);
    } catch {
      // A browser that allows no storage has nothing to erase.
    }
  },
};
