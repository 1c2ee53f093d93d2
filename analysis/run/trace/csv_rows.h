/* Cuts lines into entries, with the quoting of RFC 4180. Blanks around an entry are dropped. */
#ifndef TICKWISE_RUN_TRACE_CSV_ROWS_H
#define TICKWISE_RUN_TRACE_CSV_ROWS_H

#include "analysis/run/trace/reader.h"

typedef struct {
    Text text;      /* the entries, each terminated */
    Indices starts; /* in `text` */
} CsvRow;

/* A quoted entry that is not closed on the line goes on with the next lines of `more`, unless that is NULL.
 */
void csv_split(CsvRow *row, const char *line, char delimiter, TraceReader *more);

/* It may be changed in place. Past the last entry, an empty one. */
static inline char *csv_entry(const CsvRow *row, uint32_t index)
{
    return row->text.items + (index < row->starts.count ? row->starts.items[index] : row->text.count - 1);
}

#endif
