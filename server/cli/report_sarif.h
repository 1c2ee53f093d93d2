/* Diagnostics as a SARIF 2.1.0 log, which code scanning services read. */
#ifndef TICKWISE_CLI_REPORT_SARIF_H
#define TICKWISE_CLI_REPORT_SARIF_H

#include "analysis/analysis.h"
#include "server/io/json.h"

/* One run, without results yet. */
cJSON *sarif_new(void);
void sarif_add(cJSON *run, const Analysis *analysis);

/* Deletes the run. It is complete if every file could be read. */
void sarif_print(cJSON *run, bool is_complete);

#endif
