"""A move to suggest, and why."""

from __future__ import annotations

from collections.abc import Iterator

import tricktaking as tt
from tricktaking.analysis import evaluate
from tricktaking.cli import wording
from tricktaking.cli.ongoing import Settings
from tricktaking.cli.turn import menu
from tricktaking.core.play.refusals import ways
from tricktaking.core.sheet.scoring import OUTRIGHT


def hint(view: tt.View, settings: Settings) -> Iterator[tt.Phrase | tt.Reason]:
    """The search bot's choice, what the rules say of it, and how it compares with the next best."""
    if settings.budget is None:
        worths = evaluate(view, settings.seed)
    else:
        worths = evaluate(view, settings.seed, budget=settings.budget)
    best, *others = worths
    numbers = {move: number for number, move in menu(view).items()}
    advice = wording.NUMBERED_HINT if best in numbers else wording.HINT
    yield advice.fill(way=ways([best], transfer=view.transfer), number=numbers.get(best))
    yield tt.reasons(view)[best]
    if not others:
        yield wording.ONLY_MOVE
        return
    gain = round(worths[best] - worths[others[0]], 1)
    other = ways(others[:1], transfer=view.transfer)
    if worths[best] == OUTRIGHT and gain > 0:
        yield wording.SURE_WIN
    elif gain > 0:
        figure = tt.Phrase(f"{gain:g}", f"{gain:g}".replace(".", ","))
        yield wording.BETTER_BY.fill(gain=figure, other=other)
    else:
        yield wording.AS_GOOD.fill(other=other)
