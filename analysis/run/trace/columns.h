/* A run as columns of words: what tables and CSV files have in common, for writing and for reading. */
#ifndef TICKWISE_RUN_TRACE_COLUMNS_H
#define TICKWISE_RUN_TRACE_COLUMNS_H

#include "analysis/run/trace/writer.h"

/* If the program has a port with one of these titles, that column's has a leading `_`. */
#define TITLE_TICK "tick"
#define TITLE_STATES "states"
#define TITLE_TRANSITIONS "transitions"
/* After the name of a port that is both input and output, in the title of its second column. */
#define TITLE_OUTPUT_SUFFIX " (out)"

typedef enum {
    COLUMN_TICK,
    COLUMN_INPUT,
    COLUMN_OUTPUT,
    COLUMN_DIFFERENCES,
    COLUMN_STATES,
    COLUMN_TRANSITIONS
} ColumnKind;

typedef struct {
    ColumnKind kind;
    const char *title;
    Session *session;
    uint32_t cell; /* of an input or output */
} Column;

typedef Vec(Column) Columns;

Columns columns_of(const TraceWriter *writer);

/* Of an input or output. */
Scalar column_value(const Column *column);

/* The column's entry for the last tick, before any quoting. `truths` are the words for false and true, of a
 * variable and then of a signal. */
void column_write(Text *text, const TraceWriter *writer, const Column *column, const char *const truths[4]);

/* In quotes if a reader of CSV would otherwise cut or trim it. */
void write_csv_entry(Text *text, const char *entry, const char *delimiters);

#endif
