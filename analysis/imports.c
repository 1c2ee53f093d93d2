#include "analysis/imports.h"

#include <ctype.h>

static bool is_absolute(const char *path)
{
    return path[0] == '/' || (isalpha((unsigned char)path[0]) && path[1] == ':');
}

static void add_steps(Arena *arena, Strings *steps, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, "/\\");
        const char *step = arena_string(arena, path, length);
        path += length + (path[length] != '\0');
        if (strcmp(step, "..") == 0 && steps->count && strcmp(vec_last(*steps), "..") != 0)
            steps->count--;
        else if (length && strcmp(step, ".") != 0)
            vec_push(arena, steps, step);
    }
}

const char *locate_import(Arena *arena, const char *importer, const char *path)
{
    Strings steps = {0};
    const char *start = is_absolute(path) ? path : importer;
    if (start == importer) {
        add_steps(arena, &steps, importer);
        steps.count -= steps.count > 0;
    }
    add_steps(arena, &steps, path);
    Text text = {.arena = arena};
    vec_each (step, steps)
        text_printf(&text, "%s%s", text.count || start[0] == '/' ? "/" : "", step);
    if (!text.count)
        text_add(&text, start[0] == '/' ? "/" : ".");
    return text_string(&text);
}

/* For each file, the import in file 0 that leads there most directly, or NULL. */
static const Span **find_routes(Analysis *analysis, ImportLinks links)
{
    const Span **routes = arena_array(analysis->arena, const Span *, analysis->sources.count);
    for (uint32_t i = 0; i < links.count; i++) {
        const ImportLink *link = &links.items[i];
        if (link->file && !routes[link->file])
            routes[link->file] = link->span.file ? routes[link->span.file] : &link->span;
    }
    return routes;
}

void report_imported_errors(Analysis *analysis, ImportLinks links)
{
    const Span **routes = find_routes(analysis, links);
    Map notes = {0};
    vec_each (error, analysis->diagnostics) {
        const Span *route = routes[error->span.file];
        if (error->severity != SEVERITY_ERROR || !route)
            continue;
        Diagnostic *note = map_find(&notes, route->start, 0).pointer;
        analysis_note_imported(analysis, &note, *route, error);
        map_entry(analysis->arena, &notes, route->start, 0)->pointer = note;
    }
}
