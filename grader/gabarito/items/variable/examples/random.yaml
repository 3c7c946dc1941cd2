- variable:
    id: NAME
    prompt:
      pt: Guarde em `NAME` 2000 simulações da soma de dez dados.
      en: Set `NAME` to 2000 simulations of the sum of ten dice.
    solution: NAME = np.random.randint(1, 7, (2000, 10)).sum(axis=1)
    random: sample
    mistakes:
      - id: no-six
        hint: {pt: O seis nunca sai., en: A six never comes up.}
        replace: ["1, 7", "1, 6"]
- variable:
    id: NAME_share
    prompt:
      pt: Guarde em `NAME_share` a fração das suas somas que passa de 40.
      en: Set `NAME_share` to the share of your sums that are over 40.
    solution: NAME_share = np.mean(NAME > 40)
