"""The limit on a search's work."""

from tricktaking.core import LimitError
from tricktaking.core.errors import heed_interrupts


class Budget:
    """Counts the positions visited, which bounds both time and memory."""

    def __init__(self, max_nodes: int) -> None:
        self.nodes, self.max_nodes = 0, max_nodes

    def spend(self) -> None:
        """Count one more position, or raise `LimitError`."""
        if self.nodes >= self.max_nodes:
            raise LimitError(
                f"not solved within max_nodes={self.max_nodes}: raise it, or solve fewer tricks",
                limit=self.max_nodes,
            )
        self.nodes += 1
        if not self.nodes % 1024:
            heed_interrupts()
