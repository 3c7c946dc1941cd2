// HTML, as a tree of (tag, attributes, children), as Typst content.

#import "maths.typ": maths, words

#let elements(nodes) = nodes.filter(node => type(node) != str)

#let data-table(node, render) = {
  let rows = elements(node.at(2)).map(part => elements(part.at(2))).sum().map(row => elements(row.at(2)))
  let side(cell) = {
    let style = cell.at(1).at("style", default: "")
    if "right" in style { right } else if "center" in style { center } else { left }
  }
  let cell(node) = table.cell(align: side(node), render(node))
  align(center, block(breakable: rows.len() > 20, table(
    columns: rows.first().len(), stroke: none, inset: (x: 9pt, y: 3.2pt),
    table.hline(stroke: 0.7pt),
    table.header(..rows.first().map(cell)),
    table.hline(stroke: 0.4pt),
    ..rows.slice(1).map(row => row.map(cell)).sum(default: ()),
    table.hline(stroke: 0.7pt),
  )))
}

// A pixel is 0.75 pt, as in a browser. No image is wider than its column, or taller than 8 cm.
#let picture(attributes) = box(layout(room => {
  let file = attributes.src.trim("image:", at: start)
  let natural = measure(image(file))
  let asked = attributes.at("width", default: none)
  let width = if asked == none { natural.width * 0.75 }
    else if asked.ends-with("%") { room.width * int(asked.trim("%")) / 100 }
    else { int(asked) * 0.75pt }
  image(file, alt: attributes.alt, width: calc.min(width, room.width, 8cm * (natural.width / natural.height)))
}))

#let prose(node) = {
  if type(node) == str { return if node.trim() == "" { [ ] } else { [#node.replace("\n", " ")] } }
  let (tag, attributes, children) = node
  if tag == "math" { return math.equation(block: "display" in attributes, maths(node)) }
  if tag == "img" and attributes.src.starts-with("image:") { return picture(attributes) }
  if tag == "code" { return raw(words(node)) }
  if tag == "pre" { return raw(block: true, words(node).trim("\n")) }
  if tag == "table" { return data-table(node, prose) }
  if tag == "ul" { return list(..elements(children).map(prose)) }
  if tag == "ol" { return enum(start: int(attributes.at("start", default: 1)), ..elements(children).map(prose)) }
  let body = children.map(prose).sum(default: [])
  if tag == "p" { body + parbreak() }
  else if tag in ("li", "td", "th") { body }
  else if tag == "em" { emph(body) }
  else if tag == "strong" { strong(body) }
  else if tag == "a" { if words(node) == attributes.href { body } else [#body (#attributes.href)] }
  else if tag == "br" { linebreak() }
  else if tag == "hr" { line(length: 100%, stroke: 0.4pt) }
  else if tag == "blockquote" { pad(x: 1.5em, body) }
  else if tag.starts-with(regex("h[1-6]")) { block(sticky: true, strong(body)) }
  else { panic("the image " + attributes.src + " cannot be printed. Link a PNG, JPEG, GIF or SVG file.") }
}

#let texts = json("texts.json")
#let typeset(number) = texts.at(number).map(prose).sum(default: [])
