/* The entries of the language's table that editors use. */
#ifndef TICKWISE_ESTEREL_IDE_EDITING_H
#define TICKWISE_ESTEREL_IDE_EDITING_H

#include "analysis/language.h"

extern const struct IdeHooks ESTEREL_IDE;
extern const struct FormatRules ESTEREL_FORMAT;

void esterel_propose_fixes(Analysis *analysis, const Diagnostic *diagnostic, struct Proposals *proposals);

#endif
