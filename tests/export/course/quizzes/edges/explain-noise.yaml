type: written
title: {pt: Ruído, en: Noise}
prompt: {pt: Por que o RSS não é zero?, en: Why is the RSS not zero?}
explanation: {pt: Os pontos não estão alinhados., en: The points are not aligned.}
rubric:
  - {text: {pt: Cita o ruído., en: Mentions the noise.}, points: 1.5}
  - {text: {pt: Cita a reta., en: Mentions the line.}, points: 0.5}
