#import "sheet.typ": *
#show: styled

#let bubble(letter, radius: 50%) = box(
  width: 14pt, height: 14pt, radius: radius, stroke: 0.6pt,
  align(center + horizon, text(size: 8.5pt, fill: grey, top-edge: "cap-height", letter)),
)

#let answer-cell(question) = {
  set par(leading: 4pt)
  if question.form == "true-false" {
    question.options.map(option => box(grid(
      columns: 3, column-gutter: 2.5pt, align: horizon,
      text(size: 9pt, option.label), bubble(words.at("true")), bubble(words.at("false")),
    ))).join(h(10pt, weak: true))
  } else if question.form == "numeric" {
    box(width: 45mm, height: 17pt, stroke: 0.6pt, radius: 2pt)
  } else if question.form == "numbers" {
    grid(
      columns: question.columns, gutter: 3pt,
      ..(box(width: calc.min(24mm, 135mm / question.columns), height: 17pt, stroke: 0.6pt, radius: 2pt),) * question.boxes,
    )
  } else if question.form == "matching" {
    range(question.boxes).map(row => box(grid(
      columns: 2, column-gutter: 2.5pt, align: horizon,
      text(size: 9pt)[(#(row + 1))], box(width: 9mm, height: 17pt, stroke: 0.6pt, radius: 2pt),
    ))).join(h(10pt, weak: true))
  } else if question.form == "formula" {
    box(width: 100%, height: 30pt, stroke: 0.6pt, radius: 2pt)
  } else if question.form == "text" {
    box(width: 100mm, height: 17pt, stroke: 0.6pt, radius: 2pt)
  } else if question.form == "written" {
    text(size: 9.5pt, fill: grey, emph(words.written))
  } else {
    let radius = if question.form == "single" { 50% } else { 1.5pt }
    question.options.map(option => bubble(option.letter, radius: radius)).join(h(5pt, weak: true))
  }
}

#let answer-grid(questions) = {
  block(sticky: true, above: 1.4em)[
    #strong(words.grid) #h(0.5em) #text(size: 9.5pt, fill: grey, words.grid_help)
  ]
  table(
    columns: (3em, 1fr), align: (center + horizon, left + horizon), inset: (x: 7pt, y: 3.5pt),
    stroke: 0.4pt + luma(150), fill: (column, _) => if column == 0 { luma(238) },
    ..questions.map(question => (strong(question.label), answer-cell(question))).flatten(),
  )
}

#let cover(version) = {
  let field(name) = [#name #box(width: 1fr, line(length: 100%, stroke: 0.5pt))]
  let detail(name) = {
    let (word, given) = (words.at(name), exam.fields.at(name))
    if given == none { field(word) } else [#text(fill: grey)[#word:] #typeset(given)]
  }
  grid(
    columns: (2fr, 1fr), column-gutter: 1.2em, row-gutter: 1.2em,
    ..("institution", "date", "course", "duration").map(detail),
  )
  v(0.6em)
  grid(
    columns: (1fr, auto), column-gutter: 1em, align: horizon,
    [#text(size: 18pt, strong(exam.title)) #h(0.6em) #box(text(fill: grey, exam.points))],
    box(stroke: 1pt, radius: 3pt, inset: 8pt, text(size: 13pt, strong(version-name(version)))),
  )
  v(1.3em)
  grid(columns: (2fr, 1fr), column-gutter: 1.2em, field(words.name), field(words.id))
  v(0.4em)
  typeset(exam.intro)
  answer-grid(version.questions)
}

#let asked(question) = {
  statement(question, head => head.points, 110mm)
  if question.instruction != "" {
    block(sticky: true, text(size: 9.5pt, fill: grey, emph(question.instruction)))
  }
  let options = question.options.map(option => labelled(option.label, typeset(option.text)))
  if question.short and options != () {
    grid(columns: (1fr,) * calc.min(options.len(), 5), row-gutter: 0.8em, align: horizon, ..options)
  } else { options.join() }
  if question.form == "written" {
    for _ in range(question.lines) {
      block(width: 100%, height: 8mm, spacing: 0pt, stroke: (bottom: 0.4pt + luma(150)))
    }
  }
  if question.calculated and exam.room > 0 {
    block(
      width: 100%, height: exam.room * 1cm, inset: 4pt, radius: 2pt, breakable: false,
      stroke: (paint: luma(170), thickness: 0.4pt, dash: "dashed"),
      text(size: 8pt, fill: grey, emph(words.scratch)),
    )
  }
}

// A question stays on one page, unless it is too long for that to be sensible. Measuring it takes as
// long as typesetting it, so one version is measured for all those that have the same outline.
#let outlines-too-long() = {
  let (width, height) = (page.width - 2 * margin.x, page.height - margin.top - margin.bottom)
  let questions = exam.versions.map(version => version.questions).flatten()
  questions
    .dedup(key: question => (question.outline, question.calculated))
    .filter(question => measure(asked(question), width: width).height > 0.6 * height)
    .map(question => question.outline)
}

#let printed(index, version, too-long) = {
  let (first, last) = (label("first" + str(index)), label("last" + str(index)))
  set page(
    header: running-head(exam.title, version-name(version)),
    background: context if here().page() > locate(last).page() {
      place(top + center, dy: 25mm, text(fill: grey, emph(words.scratch)))
    },
    footer: context {
      let before = locate(first).page() - 1
      let pages = 2 * calc.ceil((locate(last).page() - before) / 2)
      set text(size: 9.5pt, fill: grey)
      align(center)[#version-name(version) · #words.page #(here().page() - before) #words.of #pages]
    },
  )
  [#metadata(none) #first]
  cover(version)
  for question in version.questions {
    v(1.5em, weak: true)
    block(width: 100%, breakable: question.outline in too-long, asked(question))
  }
  [#metadata(none) #last]
  // Each version fills whole sheets, so that it starts on a fresh one in duplex.
  pagebreak(to: "odd", weak: true)
}

#context {
  let too-long = outlines-too-long()
  for (index, version) in exam.versions.enumerate() { printed(index, version, too-long) }
}
