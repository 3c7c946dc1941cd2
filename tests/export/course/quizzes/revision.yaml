title: Revision
items:
  - pool-a
  - homework-sum
  - {draw: 1, topics: [homework]}
