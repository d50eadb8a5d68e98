/* The names of places in notation, which no locale changes. They come back by value, so
 * `pincer_cell_name(cell).text` can be an argument; it lasts until that statement ends. */
#pragma once

#include "core/candidate-set.h"

typedef struct {
    char text[8];
} PincerName;

PincerName pincer_cell_name(int cell);           /* r7c4 */
PincerName pincer_house_name(int house);         /* r7, c4, b8 */
PincerName pincer_candidate_name(int candidate); /* 5r7c4 */
PincerName pincer_premise_name(int premise);     /* r7c4, 5r7, 5c4, 5b8 */

/* These read a whole name, and return -1 for anything else. */
int pincer_cell_from_name(const char *name);
int pincer_house_from_name(const char *name);
int pincer_candidate_from_name(const char *name);

void pincer_append_digits(GString *out, PincerDigitSet digits); /* 259 */
void pincer_append_houses(GString *out, PincerHouseSet houses); /* r179, r1c5b79 */
/* Cells gathered by line, as in r5c456 or r45c4, with `separator` between the gatherings. */
void pincer_append_cells(GString *out, PincerCellSet cells, const char *separator);
/* r1c1=7, r7c4<>5, r23c3<>3 */
void pincer_append_conclusion(GString *out, const PincerCandidateSet *placements,
                              const PincerCandidateSet *eliminations);
