"""Any game as a PettingZoo environment. Needs the ``pettingzoo`` extra."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal, SupportsIndex, cast

from tricktaking import display
from tricktaking.adapters.features import VERSION, features
from tricktaking.analysis.simulation.duplicate import winners_of
from tricktaking.core import Game, Move, State, TrickTakingError, View, deal, score
from tricktaking.core.errors import quote, require, wrong_type
from tricktaking.core.play import seeing
from tricktaking.core.play.dealing import seed_text
from tricktaking.core.play.transitions import play
from tricktaking.core.sheet.game import require_game

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"tricktaking.adapters.pettingzoo needs {error.name}. Install the extra,"
        " tricktaking[pettingzoo], or the package itself: pip install pettingzoo",
        name=error.name,
    ) from error

__all__ = ["Environment", "env"]

RenderMode = Literal["ansi", "human"]
Observation = dict[str, NDArray[np.int8]]
Action = SupportsIndex | None

_SUIT_LETTERS = str.maketrans("♥♦♣♠", "HDCS")


def env(game: Game, *, render_mode: RenderMode | None = None) -> Environment:
    """An AEC environment in which an episode is one deal, and ``player_0`` sits in seat 0.

    With ``render_mode="ansi"``, `render` returns the table as text; ``"human"`` prints it
    after each move.
    """
    return Environment(game, render_mode=render_mode)


class Environment(AECEnv[str, Observation, Action]):
    """A game behind PettingZoo's AEC interface. `env` makes one.

    Attributes:
        game: The rules in force.
        moves: The move that each action stands for: the deck's cards, then the game's calls.
    """

    def __init__(self, game: Game, *, render_mode: RenderMode | None = None) -> None:
        self.game = require_game(game)
        self.moves: tuple[Move, ...] = (*game.deck, *game.calls)
        self.metadata = {
            "name": f"{type(game).__name__.lower()}_v{VERSION}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, "ansi", "human"):
            message = f"render_mode must be 'ansi', 'human' or None, not {quote(render_mode)}"
            raise TrickTakingError(message, value=render_mode)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]

        size, actions = len(features(seeing.view(deal(game, 0), 0), 0)), len(self.moves)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: _observation_space(size, actions) for agent in self.possible_agents
        }
        self._dealt: State | None = None
        self._seed: str | None = None
        self._episodes = 0

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """The arrays ``observation`` and ``action_mask``, of ones and zeros."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Action]:
        """An index in `moves`."""
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: Mapping[str, object] | None = None
    ) -> None:
        """Start a deal: with a seed, ``deal(game, seed)``; with none, the next of that series.

        Until a seed is given, each deal is a secret shuffle. The dealer moves on one seat with each
        deal of a series, unless ``options["dealer"]`` names one. Other options are ignored.
        """
        series, number = self._seed, self._episodes
        if seed is not None:
            series, number = seed_text(_integer(seed, "seed")), 0
        dealer = _integer((options or {}).get("dealer", number % self.game.players), "dealer")
        shuffle = f"{series}/{number}" if number and series is not None else series
        state = deal(self.game, shuffle, dealer=dealer)
        self._seed, self._episodes = series, number + 1

        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._move_to(state)

    def step(self, action: Action) -> None:
        """Move for the selected agent. One that is terminated or truncated steps with ``None``.

        An action outside the mask raises `IllegalMoveError`, and changes nothing.
        """
        state = self._state
        if not self.agents:
            raise TrickTakingError("the episode is over: call reset() to start another")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            if not state.is_over and self.agents:
                # A wrapper has cut the deal short for one seat, and it cannot go on without it.
                self.truncations = dict.fromkeys(self.agents, True)
                self.agent_selection = self.agents[0]
            return
        index = _integer(action, "action")
        if not 0 <= index < len(self.moves):
            message = f"action must be from 0 to {len(self.moves) - 1}, not {index}"
            raise TrickTakingError(message, value=index)
        self._move_to(play(state, self.moves[index]))

    def view(self, agent: str) -> View:
        """All that an agent may know: for a bot, or for features of your own."""
        return seeing.view(self._state, self._seat(agent))

    def observe(self, agent: str) -> Observation:
        """The agent's `view` as arrays. The mask is all zeros unless the agent is to move."""
        seen = self.view(agent)
        legal = set(seen.legal_moves)
        return {
            "observation": np.array(features(seen, self._seat(agent)), np.int8),
            "action_mask": np.array([move in legal for move in self.moves], np.int8),
        }

    def render(self) -> str | None:
        """The table with every hand open: printed in ``"human"`` mode, else returned."""
        text = display.text(self._state)
        if self.render_mode != "human":
            return text
        try:
            print(text)
        except UnicodeEncodeError:  # as when output goes to a file on Windows
            print(text.translate(_SUIT_LETTERS))
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _state(self) -> State:
        if self._dealt is None:
            raise TrickTakingError("there is no deal yet: call reset() first")
        return self._dealt

    def _seat(self, agent: str) -> int:
        if require(agent, str, "agent") not in self.possible_agents:
            known = ", ".join(self.possible_agents)
            raise TrickTakingError(f"agent must be one of {known}, not {quote(agent)}", value=agent)
        return self.possible_agents.index(agent)

    def _move_to(self, state: State) -> None:
        self._dealt = state
        self.agent_selection = self.possible_agents[state.actor or 0]
        if state.is_over:
            winners, sides = winners_of(score(state)), len(self.game.sides)
            for seat, agent in enumerate(self.agents):
                share = (self.game.side_of(seat) in winners) / len(winners)
                self.rewards[agent] = (sides * share - 1) / (sides - 1)
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


def _observation_space(size: int, actions: int) -> spaces.Space[Observation]:
    space = spaces.Dict(
        observation=spaces.Box(0, 1, (size,), np.int8),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )
    # Gymnasium types a Dict as holding spaces, where it holds their values.
    return cast("spaces.Space[Observation]", space)


def _integer(value: object, name: str) -> int:
    """A Python int, from one of NumPy's too."""
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(value, "int", name)
    return value.__index__()
