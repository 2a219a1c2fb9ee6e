"""Every shortest knight path between two squares: counted, indexed and listed on demand."""

from knightrook.walk.paths import Paths, shortest_paths

__all__ = ["Paths", "shortest_paths"]
