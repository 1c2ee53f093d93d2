/* What the libFuzzer harnesses share; scripts/fuzz runs them. */
#ifndef TICKWISE_TESTS_FUZZ_HARNESS_H
#define TICKWISE_TESTS_FUZZ_HARNESS_H

#include "analysis/analysis.h"

/* Each harness defines this. The input is terminated, and the arena is freed afterwards. */
void fuzz(Arena *arena, Text input);

/* A file name whose extension tells what the input is, from the environment's FUZZ_EXTENSION. */
const char *fuzzed_name(Arena *arena);

/* The analysis can read no other file. */
Analysis *analyse_text(Arena *arena, const char *name, Text text, Options options);

void fail_unless(bool holds, const char *claim);

#endif
