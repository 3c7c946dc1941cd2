title: Overlap
items:
  - {draw: 2, topics: [first], points: 2}
  - {draw: 1, topics: [first, second], points: 3}
  - {draw: 1, topics: [secret], reserved: true}
