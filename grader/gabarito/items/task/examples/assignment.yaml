title: {pt: Nova atividade, en: A new assignment}
setup: |
  import numpy as np
body:
  - text: {pt: Diga por que isto importa., en: Say why this matters.}
