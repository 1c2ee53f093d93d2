/* The numbers that a program takes from C headers. */
#ifndef TICKWISE_PROVE_HEADERS_H
#define TICKWISE_PROVE_HEADERS_H

#include "analysis/analysis.h"
#include "analysis/prove/proof.h"

/* Appends the macros of the program's host code, and of the files beside it that this includes in quotes.
 * They are only read: no preprocessor runs. */
void read_host_constants(const Analysis *analysis, HostConstants *constants);

#endif
