"""Register games with OpenSpiel, so that its algorithms run on them. Needs ``open_spiel``.

Importing this file registers ``tootatoo``, ``tute_2p``, ``tute_3p`` and ``tute_4p``.
`register` adds any other game.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping

import pyspiel  # type: ignore[import-not-found]
from attrs import frozen

import tricktaking as tt
from tricktaking.analysis import sample


@frozen
class Shared:
    """Where a deal stands. OpenSpiel clones by deep copy, which immutable values can skip."""

    game: tt.Game
    shuffled: tuple[int, ...] = ()  # the chance outcomes so far, as places in the deck
    state: tt.State | None = None  # once they are all in

    def __deepcopy__(self, memo: object) -> Shared:
        return self


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Chance orders the deck a card at a time; then seat 0 deals it, and the players move."""

    def __init__(self, game: pyspiel.Game) -> None:
        super().__init__(game)
        self.now = Shared(game.rules)

    def current_player(self) -> int:
        if self.now.state is None:
            return int(pyspiel.PlayerId.CHANCE)
        actor = self.now.state.actor
        return int(pyspiel.PlayerId.TERMINAL) if actor is None else actor

    def is_terminal(self) -> bool:
        return self.now.state is not None and self.now.state.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        left = sorted(set(range(len(self.now.game.deck))) - set(self.now.shuffled))
        return [(place, 1 / len(left)) for place in left]

    def _legal_actions(self, player: int) -> list[int]:
        assert self.now.state is not None
        actions = self.get_game().actions
        return sorted(actions[move] for move in tt.legal_moves(self.now.state))

    def _apply_action(self, action: int) -> None:
        game, shuffled, state = self.now.game, self.now.shuffled, self.now.state
        if state is not None:
            state = tt.play(state, self.get_game().moves[action])
        else:
            shuffled += (action,)
            if len(shuffled) == len(game.deck):
                cards = list(game.deck)
                state = dealt(game, [cards[place] for place in shuffled])
        self.now = Shared(game, shuffled, state)

    def _action_to_string(self, player: int, action: int) -> str:
        chance = player == pyspiel.PlayerId.CHANCE
        return f"{'deal ' if chance else ''}{self.get_game().moves[action]}"

    def returns(self) -> list[float]:
        """1 for each seat of the winning side, and -1 shared among the other sides."""
        game, state = self.now.game, self.now.state
        winner = tt.score(state).winner if state is not None and state.is_over else None
        if winner is None:
            return [0.0] * game.players
        loss = -1 / (len(game.sides) - 1)
        return [1.0 if game.side_of(seat) == winner else loss for seat in range(game.players)]

    def resample_from_infostate(self, player: int, uniform: Callable[[], float]) -> SpielState:
        """A state that `player` cannot tell from this one, drawn uniformly."""
        if self.now.state is None:
            raise ValueError("there is nothing to resample until the cards are dealt")
        rng = random.Random(uniform())
        found = sample(tt.view(self.now.state, player), rng.getrandbits(64))
        game = self.get_game()
        moves = (*gathered(tt.replay(found)[0], rng), *found.history)
        return state_after(game, [game.actions[move] for move in moves])

    def __reduce__(self) -> tuple[object, ...]:
        return state_after, (self.get_game(), self.history())

    def __deepcopy__(self, memo: object) -> pyspiel.State:
        return self.clone()  # far quicker than the replay that a pickle needs

    def __str__(self) -> str:
        return " ".join(str(self.get_game().moves[action]) for action in self.history())


def state_after(game: pyspiel.Game, actions: Iterable[int]) -> SpielState:
    """The state that these actions lead to, those of chance included."""
    state = SpielState(game)
    for action in actions:
        state.apply_action(action)
    return state


def dealt(game: tt.Game, cards: list[tt.Card]) -> tt.State:
    """Cut the deck into hands, the dealer's last, and the rest. Its last card is the turn-up."""
    layout, seats = game.layout(), game.players
    size = layout.hand_size
    hands = [cards[(seat - 1) % seats * size :][:size] for seat in range(seats)]
    turn_up = cards[-1] if layout.turn_up else None
    return tt.setup(game, hands, stock=cards[seats * size :][: layout.stock_size], turn_up=turn_up)


def gathered(first: tt.State, rng: random.Random) -> list[tt.Card]:
    """Any of the orders of the deck that `dealt` turns into this deal."""
    dealers, *others = first.hands
    cards = [card for hand in (*others, dealers) for card in rng.sample(list(hand), len(hand))]
    undealt = rng.sample(list(first.out_of_play), len(first.out_of_play))
    return sorted([*cards, *first.stock, *undealt], key=lambda card: card == first.turn_up)


class Observer:
    """Gives OpenSpiel a seat's view as text. A view forgets nothing, so recall is perfect."""

    def __init__(self) -> None:
        self.tensor = None
        self.dict: dict[str, object] = {}

    def set_from(self, state: SpielState, player: int) -> None:
        """There is no tensor to fill."""

    def string_from(self, state: SpielState, player: int) -> str:
        if state.now.state is None:
            return f"seat {player}"
        view = tt.view(state.now.state, player)
        events = view.events
        parts = {
            "hand": view.hand,
            "trump": [view.trump],
            "turn-up": [view.turn_up],
            "shown": [f"{e.seat}: {e.cards};" for e in events if isinstance(e, tt.CardsShown)],
            "drawn": [e.card for e in events if isinstance(e, tt.CardDrawn) and e.card],
            "got": [e.cards for e in events if isinstance(e, tt.CardsReceived) and e.cards],
            "moves": view.history,
        }
        lines = (" ".join([name, *map(str, items)]) for name, items in parts.items())
        return "\n".join([f"seat {player}", *lines])


def register(name: str, game: tt.Game, *, most_calls: int = 40) -> None:
    """Let ``pyspiel.load_game(name)`` give this game.

    No deal may have over `most_calls` calls and cards passed. Bridge needs 319.
    """
    kind = pyspiel.GameType
    even_sides = len({len(side) for side in game.sides}) == 1
    game_type = kind(
        short_name=name,
        long_name=repr(game),
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM if even_sides else kind.Utility.GENERAL_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=game.players,
        min_num_players=game.players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
    )
    info = pyspiel.GameInfo(
        num_distinct_actions=len(game.deck) + len(game.calls),
        max_chance_outcomes=len(game.deck),
        num_players=game.players,
        min_utility=-1.0,
        max_utility=1.0,
        utility_sum=0.0 if even_sides else None,
        max_game_length=len(game.deck) + most_calls,
    )

    class SpielGame(pyspiel.Game):  # type: ignore[misc]
        rules = game
        moves: tuple[tt.Move, ...] = (*game.deck, *game.calls)
        actions = {move: action for action, move in enumerate(moves)}

        def __init__(self, params: Mapping[str, object] | None = None) -> None:
            super().__init__(game_type, info, params or {})

        def __reduce__(self) -> tuple[object, ...]:
            return loaded, (name, game, most_calls)

        def new_initial_state(self) -> SpielState:
            return SpielState(self)

        def max_chance_nodes_in_history(self) -> int:
            return len(game.deck)

        def make_py_observer(
            self, kind: pyspiel.IIGObservationType | None = None, params: object = None
        ) -> Observer | None:
            own = pyspiel.PrivateInfoType.SINGLE_PLAYER
            of_one_seat = not kind or (kind.public_info and kind.private_info == own)
            return Observer() if of_one_seat else None

    pyspiel.register_game(game_type, SpielGame)


def loaded(name: str, game: tt.Game, most_calls: int) -> pyspiel.Game:
    """A game from a pickle. The process that reads it may never have registered it."""
    if name not in pyspiel.registered_names() or pyspiel.load_game(name).rules != game:
        register(name, game, most_calls=most_calls)
    return pyspiel.load_game(name)


register("tootatoo", tt.Tootatoo())
for players in (2, 3, 4):
    register(f"tute_{players}p", tt.Tute(players=players))

if __name__ == "__main__":
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts  # type: ignore[import-untyped]

    tute = pyspiel.load_game("tute_2p")
    luck = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(tute, mcts.RandomRolloutEvaluator(1, luck), 2.0, 10, random_state=luck)
    table = tute.new_initial_state()
    while not table.is_terminal():
        searching = table.current_player() == 0
        table.apply_action(bot.step(table) if searching else luck.choice(table.legal_actions()))
    print("IS-MCTS in seat 0 against random play:", tt.explain(tt.score(table.now.state)))
