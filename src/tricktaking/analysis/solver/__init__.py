"""Perfect play with every card known."""

from tricktaking.analysis.solver.solving import Solution, solve

__all__ = ["Solution", "solve"]
