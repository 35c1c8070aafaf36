#pragma once

/// Walks to the map's exit, draws the last frame, and prints what happened. Returns an exit status.
int play(const char* map);
