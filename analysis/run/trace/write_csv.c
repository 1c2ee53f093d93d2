#include "analysis/run/trace/columns.h"

typedef struct {
    Columns columns;
    Text entry;
} Csv;

static void add_entry(TraceWriter *writer, uint32_t index, const char *entry)
{
    const Csv *csv = writer->own;
    write_csv_entry(&writer->out, entry, ",;");
    text_add_char(&writer->out, index + 1 < csv->columns.count ? ',' : '\n');
}

static void start(TraceWriter *writer)
{
    Csv *csv = writer->own = arena_new(writer->out.arena, Csv);
    *csv = (Csv){columns_of(writer), {.arena = writer->out.arena}};
    for (uint32_t i = 0; i < csv->columns.count; i++)
        add_entry(writer, i, csv->columns.items[i].title);
}

static void write_tick(TraceWriter *writer)
{
    static const char *const TRUTHS[] = {"0", "1", "0", "1"};
    if (!writer->own)
        start(writer);
    Csv *csv = writer->own;
    for (uint32_t i = 0; i < csv->columns.count; i++) {
        csv->entry.count = 0;
        column_write(&csv->entry, writer, &csv->columns.items[i], TRUTHS);
        add_entry(writer, i, text_string(&csv->entry));
    }
}

const WriteFormat WRITE_CSV = {.tick = write_tick, .shows_pairs = true};
