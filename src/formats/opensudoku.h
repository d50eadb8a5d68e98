/* OpenSudoku's XML, read as a stream: a collection may be one endless line. */
#pragma once

#include "formats/assembler.h"

typedef struct PincerOpenSudoku PincerOpenSudoku;

PincerOpenSudoku *pincer_opensudoku_new(PincerAssembler *assembler);
void pincer_opensudoku_free(PincerOpenSudoku *parser);
/* A `length` of 0 ends the file. Returns FALSE where no more can be read, having queued any error.
 */
gboolean pincer_opensudoku_feed(PincerOpenSudoku *parser, const char *text, gsize length);
