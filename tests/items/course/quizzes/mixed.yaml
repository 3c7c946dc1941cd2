title: Mixed
items: [assorted, essay]
