/* Finds the fixes of a diagnostic, for any language. Each costs at least one further analysis, so this is
 * done on request only. */
#ifndef TICKWISE_FIX_FIXES_H
#define TICKWISE_FIX_FIXES_H

#include "analysis/analysis.h"

typedef Vec(Fix) Fixes;

/* Whether there is anything to try. This costs nothing. */
bool may_have_fixes(const Analysis *analysis, const Diagnostic *diagnostic);

/* Those that may: errors first, and otherwise in the order of the text. */
Diagnostics diagnostics_to_fix(const Analysis *analysis);

/* The best first, each with tidy edits. After any one of them the diagnostic is gone, and there is no new
 * error. The same program always gives the same list, unless the analysis's arena is cancelled meanwhile.
 * Needs a stack of ANALYSIS_STACK_BYTES. */
Fixes find_fixes(Analysis *analysis, const Diagnostic *diagnostic);

#endif
