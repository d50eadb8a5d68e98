/* What the libFuzzer targets share. build-aux/fuzz builds and runs them. */
#pragma once

#include "import/import.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A message is shown to people, so it must be text. */
void fuzz_check_error(const GError *error);
/* Reads to the end. Each puzzle must come back the same from its diagram. */
void fuzz_drain(PincerReader *reader);
/* Sends the bytes in as a program that streams them would. */
void fuzz_import(const void *data, size_t size);
