/* KIELER overlooks some of the accesses in methods that stay functions; see DataAccess.hiding_place. */
#ifndef TICKWISE_SCCHART_CAUSALITY_HIDDEN_ACCESSES_H
#define TICKWISE_SCCHART_CAUSALITY_HIDDEN_ACCESSES_H

#include "analysis/scchart/graph/concurrency.h"

/* Warns where the repaired chart orders such an access with a concurrent one, and KIELER does not. */
void warn_of_hidden_accesses(Analysis *analysis, const Concurrency *repaired);

#endif
