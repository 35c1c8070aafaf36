"""Repeatable randomness, addressed by position."""

import math


def chance(*keys: int) -> float:
    """A number from 0 up to 1 that depends only on the keys."""
    state = 0x2545F491
    for key in keys:
        state = (state ^ key) * 0x9E3779B1 & 0xFFFFFFFF
        state = (state ^ state >> 15) * 0x85EBCA6B & 0xFFFFFFFF
        state ^= state >> 13
    return state / 2**32


def lerp(start: float, end: float, part: float) -> float:
    return start + (end - start) * part


def swell(x: float, y: float, seed: int, period: int = 1024) -> float:
    """Smooth noise between -1 and 1, with about one bump to a unit, that repeats after `period` units."""
    left, top = math.floor(x), math.floor(y)
    across, down = (part * part * (3 - 2 * part) for part in (x - left, y - top))
    upper, lower = (
        lerp(chance(left % period, row % period, seed), chance((left + 1) % period, row % period, seed), across)
        for row in (top, top + 1))
    return 2 * lerp(upper, lower, down) - 1
