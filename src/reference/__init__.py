"""The course's hidden reference: numerically stable statistics, case generators and checks.

Throughout, N is the number of observations and p the number of attributes. `X` has shape
(N, p + 1) with a first column of ones, and `y` has shape (N,).
"""
