"""The zip that lets otter and Gradescope grade a release."""
