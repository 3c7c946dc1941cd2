// The first pages of the key: a table of every version's answers.

#import "sheet.typ": *
#show: styled-key

#let summary(versions) = block(breakable: versions.first().questions.len() > 30, below: 1.4em, table(
  columns: versions.len() + 1, align: center, inset: (x: 8pt, y: 4pt), stroke: 0.4pt + luma(150),
  fill: (column, row) => if column == 0 or row == 0 { luma(238) },
  table.header(strong(words.question), ..versions.map(version => strong(version-name(version)))),
  ..for index in range(versions.first().questions.len()) {
    (strong(str(index + 1)), ..versions.map(version => version.questions.at(index).key))
  },
))

#text(size: 18pt, strong(key-title))

#for versions in exam.versions.chunks(6) { summary(versions) }
