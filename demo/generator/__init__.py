"""Draws the demo island and its hero. Run `python3 -m demo.generator` from the root of the repository."""
