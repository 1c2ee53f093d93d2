/* The verdict and diagnostics of one file for programs, in the format of docs/cli.md. */
#ifndef TICKWISE_CLI_REPORT_JSON_H
#define TICKWISE_CLI_REPORT_JSON_H

#include "analysis/analysis.h"

#include <cJSON.h>

/* Its lines and columns, and its path if it is in another file. */
void add_json_place(cJSON *object, const Analysis *analysis, Span span);

/* Prints one line to stdout. */
void report_json(const Analysis *analysis, const char *path);

#endif
