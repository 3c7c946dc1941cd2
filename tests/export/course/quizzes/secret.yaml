title: Secret
items: [kept-for-exam]
