// What the exams and their key share.

#import "prose.typ": typeset

#let exam = json("data.json")
#let words = exam.words
#let grey = luma(90)
#let margin = (x: 20mm, top: 22mm, bottom: 20mm)

#let styled(body) = {
  set document(title: exam.title, date: none)
  set text(font: ("Libertinus Serif", "New Computer Modern Math"), size: 11pt, lang: exam.language)
  set par(leading: 0.6em, spacing: 0.8em)
  set page(paper: "a4", margin: margin)
  show math.equation: set text(size: 0.97em)
  set math.mat(column-gap: 1.1em, row-gap: 0.35em)
  body
}

#let running-head(title, version) = {
  set text(size: 9.5pt, fill: grey)
  [#title #h(1fr) #version]
  v(-4pt)
  line(length: 100%, stroke: 0.4pt + grey)
}

#let key-title = [#words.key · #exam.title]

#let styled-key(body) = styled({
  set text(size: 10pt)
  set page(
    header: running-head(key-title, none),
    footer: context align(center, text(size: 9.5pt, fill: grey)[
      #words.page #(exam.pages_before + here().page())
    ]),
  )
  body
})

#let version-name(version) = [#words.version #version.label]

// The parts of a Pergunta share one heading. `aside` gives what stands to the right of that.
#let statement(question, aside, figure-width) = {
  let small = text.with(size: 9.5pt, fill: grey)
  if question.heading != none {
    block(sticky: true, above: 1.6em, below: 0.8em)[
      #strong[#words.question #question.number. #typeset(question.heading.title)]
      #h(1fr)
      #small(aside(question.heading))
    ]
  }
  typeset(question.prompt)
  if question.figure != none {
    align(center, image(question.figure.file, alt: question.figure.alt, width: figure-width))
  }
  if question.is_part {
    block(above: 1.2em, grid(
      columns: (1fr, auto), column-gutter: 1em, typeset(question.closing), small(question.points),
    ))
  } else { typeset(question.closing) }
}

// A list, unlike a grid, keeps its label on the baseline of a line with tall maths.
#let labelled(label, body, width: 1.3em) = block(
  breakable: false, spacing: 0.8em,
  list(marker: box(width: width, label), body-indent: 0.5em, indent: 0.4em, body),
)
