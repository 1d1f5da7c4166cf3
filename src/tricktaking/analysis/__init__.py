"""Opponents and analysis for any game: fair sampling, a solver, bots and simulation."""

from tricktaking.analysis.bots import Bot, GreedyBot, RandomBot, SearchBot
from tricktaking.analysis.duplicate import BotError
from tricktaking.analysis.sampling import sample
from tricktaking.analysis.simulation import Results, simulate
from tricktaking.analysis.solver import Solution, solve

__all__ = [
    "Bot",
    "BotError",
    "GreedyBot",
    "RandomBot",
    "Results",
    "SearchBot",
    "Solution",
    "sample",
    "simulate",
    "solve",
]
