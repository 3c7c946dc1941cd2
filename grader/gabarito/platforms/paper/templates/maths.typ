// MathML, as a tree of (tag, attributes, children), as Typst maths.

#let invisible = ("\u{2061}", "\u{2062}", "\u{2063}")
#let large = "∑∏∐∫∬∭∮⋃⋂⋁⋀⨁⨂"
#let accents = (
  "ˆ": "\u{302}", "˜": "\u{303}", "¯": "\u{304}", "˘": "\u{306}", "˙": "\u{307}",
  "¨": "\u{308}", "ˇ": "\u{30c}", "´": "\u{301}", "`": "\u{300}", "˚": "\u{30a}",
)
#let overs = ("\u{332}": math.overline, "‾": math.overline, "⏞": math.overbrace, "⎴": math.overbracket)
#let unders = ("\u{332}": math.underline, "⏟": math.underbrace, "⎵": math.underbracket)
#let align-point = $&$.body

#let words(node) = if type(node) == str { node } else { node.at(2).map(words).sum(default: "") }
#let ems(length) = float(length.trim("em")) * 1em
#let glyphs(text) = if text.clusters().len() == 1 { [#symbol(text)] } else { math.upright(text) }
#let is-fence(node) = node.at(0) == "mo" and node.at(1).at("stretchy", default: "") != "false"

#let operator(sign, attributes) = {
  let (left, right) = ("lspace", "rspace").map(side => attributes.at(side, default: none))
  if sign == "" or sign in invisible {
    return if left not in (none, "0") { h(ems(left)) }
  }
  let body = glyphs(sign)
  if "minsize" in attributes { body = math.stretch(body, size: ems(attributes.minsize)) }
  let form = attributes.at("form", default: none)
  if sign in large or sign in "()[]{}⟨⟩" { body }
  else if sign in "|‖" and form in ("prefix", "postfix") {
    math.class(if form == "prefix" { "opening" } else { "closing" }, body)
  } else if sign == "|" and attributes.at("stretchy", default: "") == "true" { math.mid(body) }
  // No space after a decimal comma, or around a sign that LaTeX sets tight.
  else if right == "0" and (left == "0" or sign in ",.") { math.class("normal", body) }
  else { body }
}

// Each cell takes a right-aligned and a left-aligned column, and fills the one that it asks for.
#let aligned-cell(body, style) = {
  if "padding-left:1em" in style { body = h(1em) + body }
  if "padding-right: 0" not in style { body += h(0.8em) }
  if "text-align: right" in style { body + align-point + align-point }
  else { align-point + body + align-point }
}

#let maths(node) = {
  if type(node) == str { return math.upright(node) }
  let (tag, attributes, children) = node
  let get(name) = attributes.at(name, default: "")
  if tag == "mi" {
    let name = glyphs(words(node))
    return if get("mathvariant") == "normal" { math.upright(name) } else { name }
  }
  if tag == "mo" { return operator(words(node), attributes) }
  if tag == "mn" { return [#words(node)] }
  if tag == "mspace" {
    let width = (get("width") + get("style")).find(regex("-?[0-9.]+em"))
    return if width != none { h(ems(width)) }
  }
  if tag == "mtable" {
    let rows = children.map(row => row.at(2))
    let style(cell) = cell.at(1).at("style", default: "")
    if not rows.any(row => row.any(cell => "text-align" in style(cell))) {
      return math.mat(delim: none, ..rows.map(row => row.map(maths)))
    }
    let lines = rows.map(row => (row.map(cell => aligned-cell(maths(cell), style(cell))).join(),))
    if get("displaystyle") == "true" { return lines.flatten().join(linebreak()) }
    return math.mat(delim: none, ..lines)
  }
  let parts = children.map(child => [#maths(child)])
  let body = parts.sum(default: [])
  let base = parts.at(0, default: [])
  let stacked = if children != () and words(children.at(0)) in large { base } else { math.limits(base) }
  if tag == "mrow" and children.len() > 1 and is-fence(children.first()) and is-fence(children.last()) {
    math.lr(body)
  } else if tag in ("math", "mrow", "mtd", "mtext", "mstyle", "code", "span") { body }
  else if tag == "mpadded" {
    let pad(side) = if "padding-" + side in get("style") { h(1em / 6) }
    pad("left") + body + pad("right")
  }
  else if tag == "b" { math.bold(body) }
  else if tag == "i" { math.italic(words(node)) }
  else if tag == "msub" { math.attach(math.scripts(base), b: parts.at(1)) }
  else if tag == "msup" { math.attach(math.scripts(base), t: parts.at(1)) }
  else if tag == "msubsup" { math.attach(math.scripts(base), b: parts.at(1), t: parts.at(2)) }
  else if tag == "munderover" { math.attach(stacked, b: parts.at(1), t: parts.at(2)) }
  else if tag == "munder" {
    let mark = words(children.at(1))
    if mark in unders { unders.at(mark)(base) } else { math.attach(stacked, b: parts.at(1)) }
  } else if tag == "mover" {
    let mark = words(children.at(1))
    if mark in overs { overs.at(mark)(base) }
    else if get("accent") == "true" { math.accent(base, accents.at(mark, default: mark)) }
    else { math.attach(stacked, t: parts.at(1)) }
  } else if tag == "mfrac" {
    let fraction = if get("linethickness") == "0" { math.vec(delim: none, ..parts) } else { math.frac(..parts) }
    if get("displaystyle") == "true" { math.display(fraction) }
    else if get("displaystyle") == "false" { math.inline(fraction) }
    else { fraction }
  }
  else if tag == "msqrt" { math.sqrt(body) }
  else if tag == "mroot" { math.root(parts.at(1), base) }
  else if tag == "mphantom" { hide(body) }
  else if tag == "menclose" and get("notation") == "box" {
    box(stroke: 0.5pt, inset: (x: 3pt), outset: (y: 3pt), math.equation(body))
  } else if tag == "menclose" { math.cancel(body) }
  else { panic("a formula with " + words(node) + " needs <" + tag + ">, which cannot be printed. Write it another way.") }
}
