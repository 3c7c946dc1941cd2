// The first pages of the key: a table of every version's answers.

#import "sheet.typ": *
#show: styled-key

// A draw may give each version a question with another number of parts.
#let rows(versions) = {
  let questions = versions.map(version => version.questions).flatten()
  let with-parts-first = questions.sorted(key: question => -question.label.len())
  with-parts-first.dedup(key: question => question.column).sorted(key: question => question.column)
}

#let summary(versions) = block(breakable: versions.first().questions.len() > 30, below: 1.4em, table(
  columns: versions.len() + 1, align: center, inset: (x: 8pt, y: 4pt), stroke: 0.4pt + luma(150),
  fill: (column, row) => if column == 0 or row == 0 { luma(238) },
  table.header(strong(words.question), ..versions.map(version => strong(version-name(version)))),
  ..for row in rows(versions) {
    (strong(row.label), ..versions.map(version => {
      for question in version.questions { if question.column == row.column { question.key } }
    }))
  },
))

#text(size: 18pt, strong(key-title))

#for versions in exam.versions.chunks(6) { summary(versions) }
