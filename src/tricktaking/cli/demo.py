"""``tricktaking demo``: bots play a match, and it is told."""

from __future__ import annotations

from argparse import Namespace

import tricktaking as tt
from tricktaking.cli.arguments import match_of
from tricktaking.cli.narration import compass, tell_deal
from tricktaking.cli.ongoing import OngoingMatch, Settings
from tricktaking.cli.screen import Screen


def run(args: Namespace) -> None:
    """Play the match out, telling each deal as it ends."""
    settings = Settings(seed=args.seed, lang=args.lang or "en")
    ongoing = OngoingMatch.dealt(settings, match_of(args))
    game = ongoing.match.game
    screen = Screen(settings.lang, compass(game, settings.seat, settings.lang))
    screen.say(type(game).__name__)
    while (state := ongoing.deal) is not None:
        while not state.is_over:
            state = tt.play(state, ongoing.choice(settings.bots, state))
        ongoing = ongoing.at(state)
        tell_deal(screen, state, len(ongoing.match.deals))
        screen.say(screen.words(ongoing.match))
