/* The errors of bad input. Messages are translated and name the cause and the place. */
#pragma once

#include <glib.h>

#define PINCER_ERROR (pincer_error_quark())
GQuark pincer_error_quark(void);

typedef enum {
    PINCER_ERROR_INVALID,     /* damaged, ambiguous or not a puzzle */
    PINCER_ERROR_UNSUPPORTED, /* a variant, another size, a newer format */
    PINCER_ERROR_TOO_LARGE,   /* past a stated limit */
    PINCER_ERROR_UNSOLVABLE,  /* readable, but the question has no answer for it */
} PincerError;
