"""Opponents and analysis for any game: fair sampling, a solver, bots and simulation."""

from tricktaking.analysis.bots import Bot, GreedyBot, RandomBot, SearchBot
from tricktaking.analysis.sampling import sample
from tricktaking.analysis.simulation import BotError, Results, simulate
from tricktaking.analysis.solver import Solution, solve

__all__ = [
    "Bot", "GreedyBot", "RandomBot", "SearchBot",
    "sample",
    "BotError", "Results", "simulate",
    "Solution", "solve",
]  # fmt: skip
