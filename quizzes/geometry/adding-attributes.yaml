type: true-false
title: {pt: De um atributo para oito, en: From one attribute to eight}
topics: [many-attributes]
difficulty: hard
gives_away: [nested-fits, possible-rss, rival-distance]
prompt:
  pt: Nas mesmas $N = 500$ observações, ajustam-se por mínimos quadrados um modelo só com a renda e outro com a renda e mais sete atributos. Os dois têm intercepto e colunas linearmente independentes.
  en: On the same $N = 500$ observations, least squares fits one model with income alone, and another with income and seven more attributes. Both have an intercept and linearly independent columns.
pick: {count: 4, true: [1, 3]}
statements:
  - text:
      pt: Como o modelo maior inclui a renda, o seu vetor ajustado nunca fica mais longe de $y$ que o do menor.
      en: Since the larger model includes income, its fitted vector is never farther from $y$ than the smaller model's.
    truth: true
    explanation:
      pt: O espaço maior contém o menor, de modo que o ajuste antigo continua disponível.
      en: The larger space contains the smaller, so the old fit is still available.
    evidence: |
      X = ref.ols.design_matrix(rng.normal(size=(500, 8)))
      all(np.linalg.norm(y - ref.geometry.project(X, y)) <= np.linalg.norm(y - ref.geometry.project(X[:, :2], y)) for y in rng.normal(size=(10, 500)))
  - text:
      pt: Mesmo com atributos correlacionados, o coeficiente da renda tem sempre o mesmo sinal nos dois modelos.
      en: Even with correlated attributes, the coefficient of income always has the same sign in both models.
    truth: false
    mistake: marginal-for-partial
    explanation:
      pt: No modelo maior só conta a parte da renda que os outros atributos não reproduzem, e ela pode se relacionar com $y$ no sentido oposto.
      en: In the larger model only the part of income that the others do not reproduce counts, and it can relate to $y$ in the opposite way.
    evidence: |
      X = ref.ols.design_matrix(rng.normal(size=(500, 8)))
      X[:, 2] += X[:, 1]
      y = 3 * X[:, 2] - X[:, 1]
      ref.ols.coefficients(X, y)[1] * ref.ols.coefficients(X[:, :2], y)[1] > 0
  - text:
      pt: Se cada atributo novo tem correlação amostral zero com a renda, o coeficiente da renda é o mesmo nos dois modelos.
      en: If each new attribute has zero sample correlation with income, the coefficient of income is the same in both models.
    truth: true
    explanation:
      pt: Nesse caso, descontar os outros atributos não tira nada da renda centrada.
      en: In that case, allowing for the other attributes takes nothing from centred income.
    evidence: |
      small, y, extra = ref.ols.design_matrix(rng.normal(size=500)), rng.normal(size=500), rng.normal(size=(500, 7))
      extra = extra - small @ np.linalg.pinv(small) @ extra + 3
      np.isclose(ref.ols.coefficients(np.hstack([small, extra]), y)[1], ref.ols.coefficients(small, y)[1])
  - text:
      pt: O $R^2$ do modelo maior é sempre a soma dos $R^2$ das oito regressões com um atributo cada.
      en: The larger model's $R^2$ is always the sum of the $R^2$ of the eight regressions with one attribute each.
    truth: false
    explanation:
      pt: Isso vale para atributos sem correlação entre si. Com oito quase cópias de um bom atributo, a soma passaria de 1.
      en: That holds for attributes uncorrelated with one another. With eight near copies of a good attribute, the sum would exceed 1.
    evidence: |
      y = rng.normal(size=500)
      copies = y[:, None] + rng.normal(0, 0.3, (500, 8))
      def quality(x):
          return ref.ols.r_squared(y, ref.geometry.project(ref.ols.design_matrix(x), y))
      np.isclose(quality(copies), sum(map(quality, copies.T)))
  - text:
      pt: Um atributo com correlação amostral zero com $y$ pode, ainda assim, reduzir o RSS ao entrar no modelo.
      en: An attribute with zero sample correlation with $y$ can still lower RSS when it enters the model.
    truth: true
    explanation:
      pt: O que importa é a correlação com o resíduo. Se a renda é $y + u$, com $u$ sem correlação com $y$, incluir $u$ dá um ajuste perfeito.
      en: What matters is its correlation with the residual. If income is $y + u$, with $u$ uncorrelated with $y$, including $u$ gives a perfect fit.
    evidence: |
      y, u = rng.normal(size=(2, 500))
      u -= ref.geometry.project(ref.ols.design_matrix(y), u)
      X = ref.ols.design_matrix(np.column_stack([y + u, u]))
      np.linalg.norm(y - ref.geometry.project(X, y)) < np.linalg.norm(y - ref.geometry.project(X[:, :2], y)) - 1
  - text:
      pt: O vetor de resíduos do modelo menor é necessariamente ortogonal às colunas dos sete atributos novos.
      en: The smaller model's residual vector is necessarily orthogonal to the columns of the seven new attributes.
    truth: false
    explanation:
      pt: Ele só tem de ser ortogonal às colunas do próprio modelo. Se fosse às novas também, elas não reduziriam o RSS.
      en: It need only be orthogonal to its own model's columns. If it were to the new ones too, they would not lower RSS.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(500, 8))), rng.normal(size=500)
      np.allclose((y - ref.geometry.project(X[:, :2], y)) @ X, 0)
  - text:
      pt: A queda do RSS é sempre igual ao quadrado da distância entre os dois vetores ajustados.
      en: The fall in RSS always equals the squared distance between the two fitted vectors.
    truth: true
    explanation:
      pt: A diferença entre os ajustes está no espaço maior, e é ortogonal ao resíduo do modelo maior. Vale Pitágoras.
      en: The difference between the fits lies in the larger space, and is orthogonal to the larger model's residual. Pythagoras applies.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(500, 8))), rng.normal(size=500)
      small, large = ref.geometry.project(X[:, :2], y), ref.geometry.project(X, y)
      np.isclose(np.sum((y - small) ** 2) - np.sum((y - large) ** 2), np.sum((large - small) ** 2))
  - text:
      pt: Como o RSS total não aumenta, o módulo do resíduo de cada uma das observações também não pode aumentar.
      en: Since the total RSS does not rise, the size of each single observation's residual cannot rise either.
    truth: false
    explanation:
      pt: Só a soma é minimizada. Em geral, muitas observações pioram para que outras melhorem mais.
      en: Only the sum is minimised. As a rule, many observations get worse so that others improve by more.
    evidence: |
      X, y = ref.ols.design_matrix(rng.normal(size=(500, 8))), rng.normal(size=500)
      np.all(np.abs(y - ref.geometry.project(X, y)) <= np.abs(y - ref.geometry.project(X[:, :2], y)))
