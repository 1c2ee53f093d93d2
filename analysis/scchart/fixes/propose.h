#ifndef TICKWISE_SCCHART_FIXES_PROPOSE_H
#define TICKWISE_SCCHART_FIXES_PROPOSE_H

#include "analysis/analysis.h"
#include "analysis/fix/proposal.h"

/* Language.propose_fixes, for a diagnostic whose detail is a Tangle. */
void propose_chart_fixes(Analysis *analysis, const Diagnostic *diagnostic, Proposals *proposals);

#endif
