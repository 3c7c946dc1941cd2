type: single
title: {pt: 'Qual é a fronteira?', en: 'Which is the boundary?'}
topics: [boundary]
difficulty: hard
values:
  cutoff: {value: 'rng.choice([0.85, 0.9, 0.95])', decimals: 2}
  b0: {value: 'rng.choice([-1.5, -1, -0.5, 0.5, 1, 1.5])', decimals: 1}
  b1: {value: 'rng.choice([-0.4, -0.3, -0.2, 0.2, 0.3, 0.4])', decimals: 1}
  b2: {value: 'rng.choice([-1, -0.8, 0.8, 1])', decimals: 1}
  level: ref.logistic.logit(cutoff)
  slope: -b1 / b2
  # The logits along the four lines. The last alternates, so that the key is not always outermost.
  levels: '[level, cutoff, 0, -level if rng.random() < 0.5 else 1.7 * level]'
  heights: (np.array(levels) - b0) / b2
  on_boundary: np.isclose(heights, ref.decision.boundary([b0, b1, b2], cutoff)[0])
  line: "['KWHZ'[rank] for rank in np.argsort(np.argsort(-heights))]"
prompt:
  pt: Um modelo tem $\operatorname{logit} \eta(x) = <<b0>> <<b1:+>>\,x_1 <<b2:+>>\,x_2$ e prevê a classe 1 quando $\eta(x) > <<cutoff>>$. Qual das retas é a fronteira de decisão?
  en: A model has $\operatorname{logit} \eta(x) = <<b0>> <<b1:+>>\,x_1 <<b2:+>>\,x_2$, and predicts class 1 when $\eta(x) > <<cutoff>>$. Which of the lines is the decision boundary?
plot:
  alt:
    pt: Quatro retas paralelas, chamadas K, W, H e Z, no plano de x1 e x2, com uma grade.
    en: Four parallel lines, named K, W, H and Z, in the plane of x1 and x2, with a grid.
  code: |
    ends = np.array([0, 4])
    for name, height in zip(line, heights):
        ax.plot(ends, height + slope * ends, "k", linewidth=1.3)
        ax.text(4.06, height + 4 * slope, name, va="center")
    low, high = ax.get_ylim()
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(0, 4.3), xticks=range(5))
    ax.set_yticks(np.arange(np.ceil(low), high))
    ax.grid(color="0.88")
options:
  - text: {pt: 'Reta <<line[0]>>', en: 'Line <<line[0]>>'}
    truth: on_boundary[0]
    explanation:
      pt: Na fronteira, o logit vale $\ln(<<cutoff>>/<<1 - cutoff:2>>) \approx <<level:2>>$. Com $x_1 = 0$, isso dá $x_2 \approx <<heights[0]:2>>$.
      en: On the boundary the logit is $\ln(<<cutoff>>/<<1 - cutoff:2>>) \approx <<level:2>>$. With $x_1 = 0$, that gives $x_2 \approx <<heights[0]:2>>$.
  - text: {pt: 'Reta <<line[1]>>', en: 'Line <<line[1]>>'}
    truth: on_boundary[1]
    mistake: cutoff-on-logit
    explanation:
      pt: Nessa reta é o logit que vale <<cutoff>>, e não a probabilidade.
      en: On that line it is the logit that equals <<cutoff>>, not the probability.
  - text: {pt: 'Reta <<line[2]>>', en: 'Line <<line[2]>>'}
    truth: on_boundary[2]
    mistake: cutoff-ignored
    explanation:
      pt: Nessa reta o logit é zero. Ela seria a fronteira do corte 0,5.
      en: On that line the logit is zero. It would be the boundary for a cutoff of 0.5.
  - text: {pt: 'Reta <<line[3]>>', en: 'Line <<line[3]>>'}
    truth: on_boundary[3]
    explanation:
      pt: Nessa reta, a probabilidade é <<ref.logistic.sigmoid(levels[3]):3>>.
      en: On that line, the probability is <<ref.logistic.sigmoid(levels[3]):3>>.
