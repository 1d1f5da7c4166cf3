"""Perfect play with every card known."""

from tricktaking.analysis.solver.reviewing import Mistake, Review, review
from tricktaking.analysis.solver.solving import Solution, solve

__all__ = ["Solution", "solve", "Mistake", "Review", "review"]
