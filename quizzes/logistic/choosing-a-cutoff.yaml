type: written
title: {pt: 'Que corte usar?', en: 'Which cutoff?'}
topics: [cutoff]
prompt:
  pt: Uma clínica manda para biópsia todo tumor classificado como maligno, e considera um falso negativo nove vezes mais grave do que um falso positivo. Considere que as decisões corretas têm custo zero. Supondo corretas as probabilidades do modelo, compare o custo esperado das duas decisões para um tumor com probabilidade $\eta$ e deduza o melhor corte. Usando as contagens da última demonstração, que são dos dados de treino, diga o que se ganha e o que se perde em relação ao corte 0,5.
  en: A clinic sends every tumour classified as malignant for a biopsy, and considers a false negative nine times as serious as a false positive. Count correct decisions as costing zero. Taking the model's probabilities to be correct, compare the expected cost of the two decisions for a tumour of probability $\eta$, and derive the best cutoff. Using the counts from the last demonstration, which are from the training data, say what is gained and what is lost against a cutoff of 0.5.
explanation:
  pt: Dizer “maligno” custa, em média, $1 - \eta$, e dizer “benigno” custa $9\eta$. A primeira decisão é melhor quando $\eta > 0{,}1$. Passando do corte 0,5 para 0,1, os falsos negativos caem de 39 para 8, e os falsos positivos sobem de 23 para 120. O total de erros dobra, de 62 para 128, mas o custo cai de 374 para 192. O modelo ajustado é o mesmo; só a regra de decisão mudou.
  en: Saying “malignant” costs $1 - \eta$ on average, and saying “benign” costs $9\eta$. The first decision is better when $\eta > 0.1$. Going from a cutoff of 0.5 to 0.1, false negatives fall from 39 to 8, and false positives rise from 23 to 120. The number of errors doubles, from 62 to 128, but the cost falls from 374 to 192. The fitted model is the same; only the decision rule has changed.
rubric:
  - text:
      pt: Compara $1 - \eta$ com $9\eta$ e chega ao corte 0,1.
      en: Compares $1 - \eta$ with $9\eta$, and reaches a cutoff of 0.1.
    points: 1
  - text:
      pt: Mostra, com as contagens, que os falsos negativos caem e os falsos positivos sobem, e julga a troca pelo custo, e não pelo total de erros.
      en: Shows, with the counts, that false negatives fall and false positives rise, and judges the trade by its cost, not by the number of errors.
    points: 1
