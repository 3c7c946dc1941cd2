title: Sitting
items: [ride, solve, loss, shares, measures, variance]
