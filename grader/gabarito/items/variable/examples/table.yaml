- code: |
    import pandas as pd

    NAME_sales = pd.DataFrame({"town": list("aabbb"), "amount": [3, 5, 2, 9, 10]})
- variable:
    prompt:
      pt: Guarde em `NAME` a média de `amount` por `town`, na tabela `NAME_sales`.
      en: Set `NAME` to the mean `amount` of each `town` in the table `NAME_sales`.
    solution: NAME = NAME_sales.groupby("town")["amount"].mean()
    mistakes:
      - id: total
        hint: {pt: Estes são os totais., en: These are the totals.}
        replace: [.mean(), .sum()]
