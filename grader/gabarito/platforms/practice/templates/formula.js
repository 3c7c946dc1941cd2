// Reading and judging a typed formula. It mirrors `selfcheck/formulas`, whose tables it is given.

const MAX_TOKENS = 200;
const MAX_DEPTH = 20;
const MAX_READINGS = 64;
const READINGS_SHOWN = 4;
const TWO_ARGUMENTS = { min: "min", max: "max", comb: "comb", pow: "^", frac: "/" };
const PRECEDENCE = { "+": 1, "-": 1, "*": 2, "/": 2, negative: 3, "^": 4 };
const ATOM = 5;

class NotAFormula extends Error {}

function plainSpelling(typed) {
  const { raised, latex, signs, characters } = data.spelling;
  const rewritten = (text, rules) => rules.reduce((now, [from, to]) => now.replace(new RegExp(from, "g"), to), text);
  const letters = [...rewritten(rewritten(typed, raised).normalize("NFKD"), latex)];
  return rewritten(letters.map((sign) => characters[sign] ?? sign).join("").trim().replace(/\s+/g, " "), signs);
}

function tokensOf(text, variables, marks) {
  const vocabulary = new Map(data.spelling.vocabularies[variables.join(" ")]);
  const number = new RegExp(`^${data.spelling.number.replace("{marks}", marks)}`);
  const tokens = [];
  for (let position = 0; position < text.length; ) {
    const next = (word) => text.slice(position, position + word.length);
    const word = [...vocabulary.keys()].find((one) => one === next(one) || one === next(one).toLowerCase());
    const digits = number.exec(text.slice(position))?.[0];
    if (word) tokens.push(vocabulary.get(next(word)) ?? vocabulary.get(word));
    else if (digits) tokens.push(["number", digits.replace(",", ".")]);
    else if (text[position] !== " ") {
      throw new NotAFormula([...text.matchAll(/[A-Za-z]+|\S/gu)].find((one) => one.index + one[0].length > position)[0]);
    }
    position += (word ?? digits ?? " ").length;
  }
  return tokens;
}

// One reading. `hasHabit` settles each way of writing that has two meanings.
function parseFormula(text, variables, hasHabit) {
  const marks = text.includes(",") && hasHabit("commas separate") ? "." : ".,";
  const tokens = [...tokensOf(text, variables, marks), ["end", ""]];
  if (tokens.length > MAX_TOKENS) throw new NotAFormula(tokens[MAX_TOKENS - 1][1]);
  const closers = [];
  let [position, depth] = [0, 0];
  const kind = () => tokens[position][0];
  const next = () => tokens[position][1];
  const fail = () => { throw new NotAFormula(next()); };
  const take = (...signs) => (kind() === "sign" && signs.includes(next()) ? tokens[position++][1] : "");
  const expect = (sign) => take(sign) || fail();

  function terms() {
    let tree = product();
    for (let sign; (sign = take("+", "-")); ) tree = [sign, tree, product()];
    return tree;
  }
  function product() {
    let tree = signed();
    for (let sign; (sign = take("*", "/")) || factorFollows(); ) {
      tree = [sign || "*", tree, sign === "/" ? withAdjacent(signed(), "1/2x is 1/(2x)") : signed()];
    }
    return tree;
  }
  function factorFollows() {
    if (kind() === "number") return tokens[position - 1][1] === ")";
    if (next() === "|") return closers.at(-1) !== "|";
    return ["variable", "root", "constant", "function"].includes(kind()) || next() === "(";
  }
  function withAdjacent(tree, habit) {
    while (factorFollows() && (habit.startsWith("1/") || kind() !== "function") && hasHabit(`${habit} at ${position}`)) tree = ["*", tree, signed()];
    return tree;
  }
  function signed() {
    if (++depth > MAX_DEPTH) fail();
    const sign = take("+", "-");
    const tree = sign ? signed() : power();
    depth--;
    return sign === "-" ? ["negative", tree] : tree;
  }
  function power() {
    let tree = atom();
    for (let sign; (sign = take("!", "%")); ) tree = sign === "!" ? ["factorial", tree] : ["/", tree, 100];
    if (!take("^")) return tree;
    const isBare = Array.isArray(tree) && tree[0] === "e" && next() !== "(";
    return ["^", tree, isBare ? withAdjacent(signed(), "e^2x is e^(2x)") : signed()];
  }
  function atom() {
    if (take("(")) return enclosed(")")[0];
    if (take("|")) return ["abs", enclosed("|")[0]];
    const [type, name] = tokens[position];
    if (type === "sign" || type === "end" || (type === "number" && !Number.isFinite(+name))) fail();
    position++;
    return type === "function" ? call(name) : { number: +name, variable: name, root: ["sqrt", name], constant: [name] }[type];
  }
  function enclosed(closer, most = 1) {
    closers.push(closer);
    const trees = [terms()];
    while (trees.length < most && take(",")) trees.push(terms());
    expect(closers.pop());
    return trees;
  }
  function call(name) {
    if (name in TWO_ARGUMENTS) {
      const operands = expect("(") && enclosed(")", 2);
      if (operands.length === 1) operands.push(expect("(") && enclosed(")")[0]);
      return [TWO_ARGUMENTS[name], ...operands];
    }
    if (!take("^")) return applied(name);
    const exponent = kind() === "number" ? atom() : fail();
    return ["^", applied(name), exponent];
  }
  function applied(name) {
    const [operand, base] = take("(") ? enclosed(")", name === "log" ? 2 : 1) : [withAdjacent(signed(), "ln 2x is ln(2x)")];
    if (base !== undefined) return ["/", ["ln", operand], ["ln", base]];
    return [name !== "log" ? name : hasHabit("log is decimal") ? "log10" : "ln", operand];
  }
  const tree = terms();
  return kind() === "end" ? tree : fail();
}

// Each reading as a tree. If there is none, `piece` is where reading stopped.
function readFormula(typed, variables) {
  const text = plainSpelling(typed);
  const [trees, choices] = [new Map(), [[]]];
  let piece;
  for (const [tried, habits] of choices.entries()) {
    if (tried === MAX_READINGS) break;
    const met = new Set();
    try {
      const tree = parseFormula(text, variables, (habit) => met.add(habit) && habits.includes(habit));
      trees.set(JSON.stringify(tree), tree);
    } catch (fault) {
      if (!(fault instanceof NotAFormula)) throw fault;
      piece ??= fault.message;
    }
    for (const habit of [...met].slice([...met].indexOf(habits.at(-1)) + 1)) choices.push([...habits, habit]);
  }
  return { trees: [...trees.values()], piece };
}

function written(tree, least = 0) {
  if (!Array.isArray(tree)) return typeof tree === "string" ? tree : String(+tree.toPrecision(12));
  const [name, ...operands] = tree;
  const precedence = PRECEDENCE[name];
  if (!precedence) return operands.length ? `${name}(${operands.map((one) => written(one)).join(", ")})` : name;
  const right = written(operands.at(-1), name === "^" ? ATOM : precedence + 1);
  let text = `-${right}`;
  if (name !== "negative") {
    const left = written(operands[0], name === "^" ? ATOM : precedence);
    text = [left, name, right.startsWith("-") ? `(${right})` : right].join("+-".includes(name) ? " " : "");
  }
  return precedence < least ? `(${text})` : text;
}

// Stirling's series, which is exact to a float's precision from 30 up.
function gamma(x) {
  if (x <= 0 && Number.isInteger(x)) return NaN;
  if (x < 0) return Math.PI / (Math.sin(Math.PI * x) * gamma(1 - x));
  if (x < 30) return gamma(x + 1) / x;
  const series = 1 / (12 * x) - 1 / (360 * x ** 3) + 1 / (1260 * x ** 5);
  return Math.sqrt((2 * Math.PI) / x) * Math.exp(x * Math.log(x) - x + series);
}

const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b ? a / b : Infinity),
  "^": Math.pow,
  negative: (a) => -a,
  pi: () => Math.PI,
  e: () => Math.E,
  ln: Math.log,
  factorial: (n) => gamma(n + 1),
  comb: (n, k) => gamma(n + 1) / gamma(k + 1) / gamma(n - k + 1),
};

// NaN outside the formula's domain, and infinite beyond a float's range.
function valueAt(tree, variables, point) {
  if (!Array.isArray(tree)) return typeof tree === "string" ? point[variables.indexOf(tree)] : tree;
  const operands = tree.slice(1).map((operand) => valueAt(operand, variables, point));
  return operands.find((value) => !Number.isFinite(value)) ?? (OPERATIONS[tree[0]] ?? Math[tree[0]])(...operands);
}

// As `items.formula.comparing.agrees` does.
function agrees(tree, values, { variables, samples, tolerance }) {
  const sizes = values.filter((value) => value !== null).map(Math.abs).sort((a, b) => a - b);
  const usual = (sizes[(sizes.length - 1) >> 1] + sizes[sizes.length >> 1]) / 2 || 1;
  const errors = values.flatMap((value, index) =>
    value === null ? [] : Math.abs(valueAt(tree, variables, samples[index]) - value) / Math.max(Math.abs(value), usual),
  );
  const inRange = errors.filter((error) => error !== Infinity);
  return inRange.every((error) => error <= tolerance) && inRange.length >= values.length / 3;
}
