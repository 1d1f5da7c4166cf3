"""Opponents and analysis for any game: fair sampling, a solver, bots and simulation."""

from tricktaking.analysis.duplicate import BotError
from tricktaking.analysis.sampling import sample
from tricktaking.analysis.simulation import Results, simulate
from tricktaking.analysis.solver import Solution, solve

__all__ = ["BotError", "Results", "Solution", "sample", "simulate", "solve"]
