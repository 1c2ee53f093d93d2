/* Cuts a trace's bytes into lines, which end with LF, CRLF or CR. */
#include "analysis/run/trace/reader.h"

enum { READ_BYTES = 32 << 10 };

static size_t read_text(void *context, char *buffer, size_t size)
{
    const char **rest = (const char **)context;
    const char *end = memchr(rest[0], '\0', size);
    size_t length = end ? (size_t)(end - rest[0]) : size;
    memcpy(buffer, rest[0], length);
    rest[0] += length;
    return length;
}

static bool rewind_text(void *context)
{
    const char **rest = (const char **)context;
    rest[0] = rest[1];
    return true;
}

TraceInput trace_text(Arena *arena, const char *text)
{
    const char *rest_and_whole[] = {text, text};
    return (TraceInput){read_text, rewind_text,
                        arena_copy(arena, (void *)rest_and_whole, sizeof rest_and_whole)};
}

/* Moves what is not consumed to the front, and appends to it. False at the end of the input. */
static bool refill(TraceReader *reader)
{
    Text *buffer = &reader->buffer;
    if (reader->is_exhausted)
        return false;
    buffer->count -= reader->consumed;
    if (reader->consumed)
        memmove(buffer->items, buffer->items + reader->consumed, buffer->count);
    reader->consumed = 0;
    if (buffer->count > LIMIT_TRACE_LINE_BYTES)
        trace_fail(reader, "a line is longer than %d MB", LIMIT_TRACE_LINE_BYTES >> 20);
    vec_reserve(reader->arena, buffer, (size_t)buffer->count + READ_BYTES + 1);
    size_t length = reader->input.read(reader->input.context, buffer->items + buffer->count, READ_BYTES);
    if (memchr(buffer->items + buffer->count, '\0', length))
        trace_fail(reader,
                   "this is not UTF-8 text; if it is UTF-16 or a workbook, save it as CSV or text in UTF-8");
    buffer->count += (uint32_t)length;
    buffer->items[buffer->count] = '\0';
    reader->is_exhausted = !length;
    return length;
}

static bool has_more(TraceReader *reader)
{
    return reader->consumed < reader->buffer.count || refill(reader);
}

char *trace_line(TraceReader *reader)
{
    Text *buffer = &reader->buffer;
    if (reader->follows_return && has_more(reader) && buffer->items[reader->consumed] == '\n')
        reader->consumed++;
    if (!has_more(reader))
        return NULL;
    size_t length = 0;
    do
        length += strcspn(buffer->items + reader->consumed + length, "\r\n");
    while (reader->consumed + length == buffer->count && refill(reader));
    char *line = buffer->items + reader->consumed;
    reader->follows_return = line[length] == '\r';
    reader->consumed += (uint32_t)length + (line[length] != '\0');
    line[length] = '\0';
    return !reader->line++ && strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line;
}

bool trace_rewind(TraceReader *reader)
{
    if (!reader->input.rewind || !reader->input.rewind(reader->input.context))
        return false;
    reader->line = reader->buffer.count = reader->consumed = 0;
    reader->follows_return = reader->is_exhausted = false;
    return true;
}
