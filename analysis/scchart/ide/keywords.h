/* Asks the grammar what may come next. */
#ifndef TICKWISE_SCCHART_IDE_KEYWORDS_H
#define TICKWISE_SCCHART_IDE_KEYWORDS_H

#include "analysis/scchart/ide/context.h"
#include "analysis/syntax/expectation.h"

Expectation expectation_after(const Context *context);

/* The keywords and snippets that may come next. */
void offer_keywords(const Context *context, Expectation *expectation, Completions *completions);

#endif
