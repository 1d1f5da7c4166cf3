"""Pictures of a deal, as plain text and as SVG."""

from tricktaking.display.diagram import text
from tricktaking.display.picture import svg

__all__ = ["svg", "text"]
