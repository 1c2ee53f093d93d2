/* Between the client's lines and columns, and spans. */
#include "server/dap/debugger.h"
#include "server/io/path.h"

cJSON *add_place(const Debugger *debugger, cJSON *object, Span span)
{
    const Snapshot *snapshot = snapshot_of(&debugger->program.analysis, span.file);
    Position start = lines_position(&snapshot->lines, span.start, UNIT_UTF16);
    Position end = lines_position(&snapshot->lines, span.end, UNIT_UTF16);
    json_set(object, "source.name", cJSON_CreateString(path_name(snapshot->source.path)));
    json_set(object, "source.path", cJSON_CreateString(snapshot->source.path));
    cJSON_AddNumberToObject(object, "line", start.line + debugger->first_line);
    cJSON_AddNumberToObject(object, "column", start.column + debugger->first_column);
    cJSON_AddNumberToObject(object, "endLine", end.line + debugger->first_line);
    cJSON_AddNumberToObject(object, "endColumn", end.column + debugger->first_column);
    return object;
}

/* From the line's first word, or the given column, to the end of `endLine` or else of that line. False if the
 * program has no such place. */
static bool read_stretch(Debugger *debugger, const char *path, const cJSON *place, Span *span)
{
    const Analysis *analysis = &debugger->program.analysis;
    path = path_absolute(&debugger->scratch, path);
    uint32_t file = 0;
    while (file < analysis->sources.count && strcmp(analysis->sources.items[file]->path, path) != 0)
        file++;
    uint32_t line = count_at(place, "line", NO_INDEX) - debugger->first_line;
    if (file == analysis->sources.count || line >= snapshot_of(analysis, file)->lines.starts.count)
        return false;
    const Lines *lines = &snapshot_of(analysis, file)->lines;
    uint32_t column = count_at(place, "column", 0);
    uint32_t start =
        lines_offset(lines, (Position){line, column ? column - debugger->first_column : 0}, UNIT_UTF16);
    uint32_t last = count_at(place, "endLine", line + debugger->first_line) - debugger->first_line;
    *span = (Span){file, start + (uint32_t)strspn(lines->text.items + start, " \t"),
                   lines_end(lines, last < lines->starts.count ? last : lines->starts.count - 1)};
    return true;
}

static bool starts_in(Span stretch, Span span)
{
    return span.file == stretch.file && stretch.start <= span.start && span.start < stretch.end;
}

/* The first that starts in the rest of the line; else the smallest around the place. */
uint32_t element_at(Debugger *debugger, const char *path, const cJSON *breakpoint)
{
    const NetElements *elements = elements_of(debugger);
    Span line;
    if (!read_stretch(debugger, path, breakpoint, &line))
        return NO_INDEX;
    uint32_t first = NO_INDEX;
    uint32_t around = NO_INDEX;
    for (uint32_t i = 0; i < elements->count; i++) {
        const NetElement *element = &elements->items[i];
        if (!observer_counts_for_coverage(&debugger->recording.session->observer, i))
            continue;
        if (starts_in(line, element->head) &&
            (first == NO_INDEX || span_before(element->head, elements->items[first].head)))
            first = i;
        if (starts_in(element->span, line) &&
            (around == NO_INDEX || span_covers(elements->items[around].span, element->span)))
            around = i;
    }
    return first != NO_INDEX ? first : around;
}

cJSON *answer_breakpoint_locations(Debugger *debugger, const cJSON *arguments)
{
    const NetElements *elements = elements_of(debugger);
    const char *path = json_string(arguments, "source.path");
    cJSON *list = cJSON_CreateArray();
    Map is_listed = {0};
    Span stretch;
    bool is_known = path && read_stretch(debugger, path, arguments, &stretch);
    for (uint32_t i = 0; is_known && i < elements->count; i++) {
        Span head = elements->items[i].head;
        if (observer_counts_for_coverage(&debugger->recording.session->observer, i) &&
            starts_in(stretch, head) &&
            !map_entry(&debugger->scratch, &is_listed, head.start + 1, 0)->number++)
            json_push(list, add_place(debugger, cJSON_CreateObject(), head));
    }
    return json_with("breakpoints", list);
}
