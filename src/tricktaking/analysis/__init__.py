"""Opponents and analysis for any game: fair sampling, a solver, bots and simulation."""

from tricktaking.analysis.duplicate import BotError
from tricktaking.analysis.sampling import sample
from tricktaking.analysis.simulation import Results, simulate

__all__ = ["BotError", "Results", "sample", "simulate"]
