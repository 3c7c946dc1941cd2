#import "sheet.typ": *
#show: styled
#set text(size: 10pt)

#let title = [#words.key · #exam.title]
#set page(
  header: running-head(title, none),
  footer: context align(center, text(size: 9.5pt, fill: grey)[#words.page #here().page()]),
)

#let summary(versions) = block(breakable: versions.first().questions.len() > 30, below: 1.4em, table(
  columns: versions.len() + 1, align: center, inset: (x: 8pt, y: 4pt), stroke: 0.4pt + luma(150),
  fill: (column, row) => if column == 0 or row == 0 { luma(238) },
  table.header(strong(words.question), ..versions.map(version => strong(version-name(version)))),
  ..for index in range(versions.first().questions.len()) {
    (strong(str(index + 1)), ..versions.map(version => version.questions.at(index).key))
  },
))

#let worked(body) = block(
  width: 100%, inset: (left: 8pt, y: 2pt), stroke: (left: 1.5pt + luma(170)), body,
)

#let solved(question) = {
  statement(question, 70mm)
  for option in question.options {
    let verdict = [#if option.truth [✓] else [✗] #option.verdict.]
    labelled(option.label, {
      typeset(option.text)
      worked[#if option.truth { strong(verdict) } else { verdict } #typeset(option.explanation)]
    })
  }
  worked({
    if question.key != "" [
      #strong[#words.answer: #question.key]
      #if question.accepted != "" [(#question.accepted)]
      #parbreak()
    ]
    typeset(question.explanation)
    for (value, hint) in question.slips [✗ #value: #typeset(hint) #parbreak()]
    if question.rubric != () { block(sticky: true, strong(words.rubric)) }
    for (points, criterion) in question.rubric { labelled(points, typeset(criterion), width: 5em) }
  })
}

#text(size: 18pt, strong(title))

#for versions in exam.versions.chunks(6) { summary(versions) }

#for version in exam.versions {
  set page(header: running-head(title, version-name(version)))
  heading(version-name(version))
  for (number, question) in version.questions.enumerate(start: 1) {
    question-head(number, question, [#question.id · #question.points])
    solved(question)
  }
}
