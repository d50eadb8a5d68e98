/* Positions for tests, and the checks that hold for every step. */
#pragma once

#include "solver/solver.h"

/* Reads 81 cells or a library line, and aborts on anything else. */
PincerBoard test_board(const char *text);
/* Reads names separated by spaces: "5r7c4 3r2c3", "r1c1 r1c5". */
PincerCandidateSet test_candidates(const char *names);
PincerCellSet test_cells(const char *names);

/* A minimal puzzle with one solution. */
PincerBoard test_random_puzzle(GRand *random);
/* A position of such a puzzle that has no single left, and is not solved. */
PincerBoard test_random_position(GRand *random);

/* Asserts that a step passes the verifier, agrees with a solution and is fully explained. */
void test_check_step(const PincerBoard *board, const PincerStep *step);

/* All the steps that a technique's finder reports. Asserts that each passes the verifier, agrees
 * with a solution and has a complete explanation. */
GPtrArray *test_find_steps(const PincerBoard *board, const char *key);

/* A row's must-find or near-miss test. `conclusion` is written as "r7c4<>5" or "r1c1=7",
 * several of them separated by spaces. */
typedef struct {
    const char *key;
    const char *position;
    const char *conclusion;
} TestCase;

/* Registers /technique/KEY/must-find/N: one step of the technique has exactly this conclusion. */
void test_add_must_find(const TestCase *cases, gsize n_cases);
/* Registers /technique/KEY/near-miss/N: these candidates are live, and no step of the technique
 * reaches any of the conclusion. */
void test_add_near_miss(const TestCase *cases, gsize n_cases);
