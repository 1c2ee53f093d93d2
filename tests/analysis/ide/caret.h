/* Programs in which `$` marks the caret. It is in the first file, and is removed before analysis. */
#ifndef TICKWISE_TESTS_ANALYSIS_IDE_CARET_H
#define TICKWISE_TESTS_ANALYSIS_IDE_CARET_H

#include "analysis/ide/typing.h"
#include "tests/support/fixture.h"

Caret caret_in(const char *marked);

const Symbol *symbol_at(Caret caret);

/* The first file after the symbol at the caret is renamed, or the refusal. */
const char *renamed_at(Caret caret, const char *name);

#define expect_text(actual, expected)                                                        \
    do {                                                                                     \
        const char *actual_ = (actual);                                                      \
        cr_expect_str_eq(actual_, expected, "got\n%s\nbut expected\n%s", actual_, expected); \
    } while (0)

#endif
