languages: [en]
