"""Fair guesses at the hidden cards."""

from tricktaking.analysis.sampling.sampler import sample

__all__ = ["sample"]
