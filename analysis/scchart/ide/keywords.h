/* Asks the grammar what may come next. */
#ifndef TICKWISE_SCCHART_IDE_KEYWORDS_H
#define TICKWISE_SCCHART_IDE_KEYWORDS_H

#include "analysis/scchart/ide/context.h"
#include "analysis/syntax/mend/machine.h"

typedef struct {
    Machine machine;
    Place place;
} Expectation;

Expectation expectation_after(const Context *context);

/* Whether `text` may come next. */
bool is_expected(Expectation *expectation, const char *text);

/* The keywords and snippets that may. */
void offer_keywords(const Context *context, Expectation *expectation, Completions *completions);

#endif
