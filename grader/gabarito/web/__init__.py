"""The desk's pages: a Flask app over the public API, with no front-end build and no network."""
