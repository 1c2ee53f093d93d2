/* Writes a run one tick at a time, into a text that the caller empties. */
#ifndef TICKWISE_RUN_TRACE_WRITER_H
#define TICKWISE_RUN_TRACE_WRITER_H

#include "analysis/run/pair.h"

enum { SHOW_INPUTS = 1, SHOW_OUTPUTS = 2, SHOW_STATES = 4, SHOW_TRANSITIONS = 8, SHOW_ALL = 15 };

typedef struct TraceWriter TraceWriter;

typedef struct {
    void (*tick)(TraceWriter *writer);  /* the session's last tick */
    void (*flush)(TraceWriter *writer); /* writes what it has held back; may be NULL */
    bool shows_pairs;
    bool is_one_piece; /* it is flushed only at the end, and then even if there was no tick */
} WriteFormat;

struct TraceWriter {
    const WriteFormat *format;
    Text out;
    Session *session;
    const Pair *pair; /* if not NULL, its first is `session` */
    unsigned shown;
    uint64_t tick_count; /* written so far, in all runs */
    void *own;           /* the format's state; NULL at first */
};

extern const WriteFormat WRITE_TABLE, WRITE_CSV, WRITE_VCD, WRITE_KTRACE;

void trace_write(TraceWriter *writer);
void trace_flush(TraceWriter *writer);

/* The tick being written is the first of a further run. */
static inline bool writer_is_at_reset(const TraceWriter *writer)
{
    return writer->session->tick == 1 && writer->tick_count;
}

/* The titles of the innermost active states, or of the transitions just taken, between commas. */
void write_states(Text *text, Session *session);
void write_transitions(Text *text, Session *session);

#endif
