languages: [pt, en]
