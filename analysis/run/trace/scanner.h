/* The tokens, references and literals of SCCharts, which its trace formats share. */
#ifndef TICKWISE_RUN_TRACE_SCANNER_H
#define TICKWISE_RUN_TRACE_SCANNER_H

#include "analysis/run/trace/reader.h"

typedef struct {
    TraceReader *reader;
    const char *at;     /* the rest of the line */
    bool stays_on_line; /* else it takes further lines from the reader */
    Text word;
} Scanner;

Scanner scanner_on_lines(TraceReader *reader);
Scanner scanner_on_text(TraceReader *reader, const char *text);

/* The next character after blanks and comments; '\0' at the end. */
char scan_peek(Scanner *scanner);
/* These take the symbol, or the whole word, if it is next. */
bool scan_symbol(Scanner *scanner, const char *symbol);
bool scan_keyword(Scanner *scanner, const char *keyword);
void scan_expect(Scanner *scanner, const char *symbol);
_Noreturn void scan_fail(Scanner *scanner, const char *expectation);

/* NULL if no name is next. Valid until the next name or literal. */
const char *scan_name(Scanner *scanner);
/* The indices and members that follow the name of a slice. */
Slice scan_selectors(Scanner *scanner, Slice slice);
Scalar scan_literal(Scanner *scanner);
/* A literal, or a vector of the first parts of an array or record. */
void scan_value(Scanner *scanner, Side side, Slice slice);

/* The number at the start of a text, an int if it is written as one. No value if there is none. */
Scalar scan_number(const char *text, const char **end);

#endif
