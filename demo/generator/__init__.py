"""Draws the demo's maps and characters. Run `python3 -m demo.generator` from the root of the repository."""
