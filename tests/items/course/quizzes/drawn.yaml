title: Drawn
items: [shares, {draw: 1, topics: [either]}, variance]
