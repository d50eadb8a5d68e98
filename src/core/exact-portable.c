/* The search for any processor: the compiler lowers its vectors to whatever the baseline has. */
#define KERNEL_ENTRY pincer_exact_portable
#define KERNEL_POPCOUNT pincer_bit_count
#include "core/exact-kernel.h"
