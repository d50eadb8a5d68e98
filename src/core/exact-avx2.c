/* The search for x86-64 processors with AVX2, which exact.c picks at run time. */
#include "core/exact-kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2,popcnt")
#endif

#define KERNEL_ENTRY pincer_exact_avx2
#define KERNEL_POPCOUNT __builtin_popcountll
#define KERNEL_ANY(bits) (!_mm_testz_si128((__m128i)(bits), (__m128i)(bits)))
#include "core/exact-kernel.h"

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
