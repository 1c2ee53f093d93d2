/* From a statement to its lines of hardware, and back, by the maps that were written with the modules. */
#include "codegen/hdl/hdl.h"
#include "server/io/file.h"
#include "server/io/path.h"
#include "server/lsp/handlers.h"
#include "server/lsp/places.h"
#include "server/lsp/task.h"
#include "server/lsp/uri.h"

#include <stdlib.h>

typedef struct {
    const char *path;
    Position position; /* in bytes */
    ColumnUnit unit;
    /* Only from a program. */
    Lines lines;
    const char *folder;
} Question;

typedef struct {
    const char *module;
    uint32_t hdl_line;
    Position start, end;
    const char *text, *path;
} Row;
typedef Vec(Row) Rows;

static char *cut(char **rest, char separator)
{
    char *part = *rest;
    char *end = strchr(part, separator);
    *rest = end ? end + 1 : part + strlen(part);
    if (end)
        *end = '\0';
    return part;
}

/* From 0. */
static uint32_t cut_number(char **rest)
{
    return (uint32_t)strtoul(cut(rest, '\t'), NULL, 10) - 1;
}

static void read_map(Arena *arena, const char *module, Rows *rows)
{
    Text text = {.arena = arena};
    if (file_read_text(arena_printf(arena, "%s" HDL_MAP_SUFFIX, module), &text) ||
        !codegen_wrote(text.items, text.count))
        return;
    for (char *rest = text.items; *rest;) {
        char *line = cut(&rest, '\n');
        line[strcspn(line, "\r")] = '\0';
        Row row = {.module = module, .hdl_line = cut_number(&line)};
        cut(&line, '\t');
        row.start.line = cut_number(&line);
        row.start.column = cut_number(&line);
        row.end.line = cut_number(&line);
        row.end.column = cut_number(&line);
        row.text = cut(&line, '\t');
        row.path = path_absolute(arena, path_join(arena, path_folder(arena, module), line));
        if (row.hdl_line != NO_INDEX)
            vec_push(arena, rows, row);
    }
}

static Span span_in(const Lines *lines, const Row *row)
{
    return (Span){0, lines_offset(lines, row->start, UNIT_BYTE), lines_offset(lines, row->end, UNIT_BYTE)};
}

/* Whether the row's first word is still where it says. */
static bool is_current(const Lines *lines, const Row *row)
{
    return strncmp(lines->text.items + span_in(lines, row).start, row->text, strcspn(row->text, " ?.")) == 0;
}

static cJSON *fail_as_stale(Request *request, const Row *row)
{
    return request_fail(request, ERROR_FAILED, "%s has changed since %s was generated; generate it again",
                        path_name(row->path), path_name(row->module));
}

static cJSON *location_in(Request *request, const char *path, const Lines *lines, ColumnUnit unit, Span span)
{
    cJSON *location = json_with("uri", cJSON_CreateString(uri_from_path(&request->arena, path)));
    cJSON_AddItemToObject(location, "range", range_in(lines, unit, span));
    return location;
}

static bool read_lines(Arena *arena, const char *path, Lines *lines)
{
    Text text = {.arena = arena};
    if (file_read_text(path, &text))
        return false;
    *lines = lines_index(text);
    return true;
}

static cJSON *to_source(Request *request, Program *program, void *data)
{
    (void)program;
    const Question *question = data;
    Rows rows = {0};
    read_map(&request->arena, question->path, &rows);
    if (!rows.count)
        return request_fail(request, ERROR_FAILED,
                            "%s is no open program, and no module with a map beside it",
                            path_name(question->path));
    vec_each (row, rows) {
        Lines lines;
        if (row.hdl_line != question->position.line)
            continue;
        if (!read_lines(&request->arena, row.path, &lines))
            return request_fail(request, ERROR_FAILED, "cannot read %s", row.path);
        return is_current(&lines, &row) ? json_array_of(location_in(request, row.path, &lines, question->unit,
                                                                    span_in(&lines, &row)))
                                        : fail_as_stale(request, &row);
    }
    return cJSON_CreateArray();
}

/* Least for the innermost construct at the cursor, and then for the others that lie within its line. */
static uint64_t distance(const Question *question, const Row *row)
{
    Span span = span_in(&question->lines, row);
    uint32_t offset = lines_offset(&question->lines, question->position, UNIT_BYTE);
    bool covers = span.start <= offset && offset <= span.end;
    bool is_within_line = row->start.line == question->position.line && row->end.line == row->start.line;
    if (!covers && !is_within_line)
        return UINT64_MAX;
    return (uint64_t)(2 * !is_within_line + !covers) << 32 | (span.end - span.start);
}

static Rows rows_of_program(Arena *arena, const Question *question)
{
    Listing listing = {0};
    Rows all = {0};
    folder_list(arena, question->folder, &listing);
    vec_each (path, listing.files) {
        const char *extension = strrchr(path, '.');
        if (extension && (strcmp(extension, ".v") == 0 || strcmp(extension, ".vhd") == 0))
            read_map(arena, path, &all);
    }
    Rows own = {0};
    vec_each (row, all)
        if (strcmp(row.path, question->path) == 0)
            vec_push(arena, &own, row);
    return own;
}

static cJSON *to_hardware(Request *request, Program *program, void *data)
{
    (void)program;
    const Question *question = data;
    Rows rows = rows_of_program(&request->arena, question);
    if (!rows.count)
        return request_fail(request, ERROR_FAILED,
                            "%s has no hardware for %s; generate Verilog or VHDL first", question->folder,
                            path_name(question->path));
    uint64_t least = UINT64_MAX - 1;
    vec_each (row, rows)
        if (is_current(&question->lines, &row) && distance(question, &row) < least)
            least = distance(question, &row);
    vec_each (row, rows)
        if (!is_current(&question->lines, &row) && distance(question, &row) < least)
            return fail_as_stale(request, &row);
    cJSON *locations = cJSON_CreateArray();
    const char *module = NULL;
    Lines lines = {0};
    vec_each (row, rows) {
        if (distance(question, &row) != least ||
            ((!lines.text.items || row.module != module) && !read_lines(&request->arena, row.module, &lines)))
            continue;
        module = row.module;
        uint32_t start = lines_offset(&lines, (Position){row.hdl_line, 0}, UNIT_BYTE);
        start += (uint32_t)strspn(lines.text.items + start, " ");
        json_push(locations, location_in(request, module, &lines, question->unit, (Span){0, start, start}));
    }
    return locations;
}

static cJSON *handle(Request *request)
{
    Server *server = request->server;
    Arena *arena = &request->arena;
    const char *uri = json_string(request->params, "textDocument.uri");
    const cJSON *line = json_get(request->params, "position.line");
    if (!uri || !cJSON_IsNumber(line))
        return request_fail(request, ERROR_INVALID_PARAMS, "this takes a textDocument and a position");
    Question *question = arena_new(arena, Question);
    *question = (Question){uri_to_path(arena, uri), {(uint32_t)line->valueint, 0}, .unit = server->unit};
    const Document *document = request->document = server_document(server, uri);
    uint32_t offset = document ? offset_of(request, json_get(request->params, "position")) : 0;
    request->document = NULL; /* the maps are all that is needed, so the task analyses nothing */
    if (offset == NO_INDEX)
        return request_fail(request, ERROR_INVALID_PARAMS, "the position is malformed");
    if (document) {
        const char *folder = json_string(request->params, "folder");
        question->folder = path_absolute(arena, path_join(arena, path_folder(arena, document->path),
                                                          folder ? folder : server->settings.output_folder));
        question->lines = lines_copy(arena, &document->lines);
        question->position = lines_position(&document->lines, offset, UNIT_BYTE);
    }
    return task_start(request, (Options){0}, document ? to_hardware : to_source, question);
}

const Handler COUNTERPART_HANDLER = {"tickwise/counterpart", NEEDS_NOTHING, handle, NULL};
