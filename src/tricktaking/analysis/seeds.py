"""From a seed to a generator."""

from random import Random

from tricktaking.core.play.dealing import seed_text


def seeded(seed: int | str | None) -> Random:
    """The generator that a seed fixes: as ``Random(str(seed))``, but for any text at all."""
    return Random(seed_text(seed).encode(errors="surrogatepass"))
