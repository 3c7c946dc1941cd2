"""The autograder zip, which otter and Gradescope both run, and otter's table of grades."""
