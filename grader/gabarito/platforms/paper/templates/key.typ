// The rest of the key: each version's worked solutions.

#import "sheet.typ": *
#show: styled-key

#let worked(body) = block(
  width: 100%, inset: (left: 8pt, y: 2pt), stroke: (left: 1.5pt + luma(170)), body,
)

#let solved(question) = {
  statement(question, head => [#head.id · #head.points], 70mm)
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

#for version in exam.versions {
  set page(header: running-head(key-title, version-name(version)))
  heading(version-name(version))
  for question in version.questions { solved(question) }
}
