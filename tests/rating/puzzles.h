/* Puzzles that need more than plain dynamic chains, found by hill climbing from an ordinary one. */
#pragma once

#define PUZZLE_10_4                                                                                \
    "8..5......7...3....31.9.....9...7.6.2.......5....1.93....4..2....4.....8....36.1."
#define PUZZLE_9_6                                                                                 \
    "8..5......7...3.8..3..9.........796.2.......5.9..1..3....4.......4.....8.1..36.9."
#define PUZZLE_10_0                                                                                \
    "8..5......79..1.3..3..9.........796.2.......5.9..1.......4..2....4.....8....36.1."
