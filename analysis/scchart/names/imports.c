/* Finds and reads imported files, and decides what their errors mean for the importing one. */
#include "analysis/language.h"
#include "analysis/scchart/names/program.h"
#include "analysis/scchart/names/resolver.h"
#include "analysis/scchart/read/read.h"

#include <ctype.h>

static const char EXTENSION[] = ".sctx";

static bool is_chart_file(const Analysis *analysis, const char *path)
{
    return language_of_path(path) == analysis->language;
}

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

/* Where `path` leads from the folder of `importer`, in the form of Source.path. */
static const char *locate(Arena *arena, const char *importer, const char *path)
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

static void add_file(Analysis *analysis, Import *import, const char *path)
{
    uint32_t file = analysis_load(analysis, path);
    if (file != NO_INDEX)
        vec_push(analysis->arena, &import->files, file);
}

static void load_folder(Analysis *analysis, Import *import, const char *importer)
{
    Arena *arena = analysis->arena;
    const char *folder = locate(arena, importer, arena_string(arena, import->path, strlen(import->path) - 1));
    Strings paths =
        analysis->loader.list ? analysis->loader.list(analysis->loader.context, folder) : (Strings){0};
    vec_each (path, paths)
        if (is_chart_file(analysis, path))
            add_file(analysis, import, locate(arena, "", path));
    if (!import->files.count)
        report_warning(analysis, "broken-import", import->span, "there is no '%s' file to import in '%s'",
                       EXTENSION, folder)
            ->kieler = "Broken Import: There are no SCCharts models in the given directory.";
}

static void load_import(Analysis *analysis, Import *import, const char *importer)
{
    size_t length = strlen(import->path);
    if (length && import->path[length - 1] == '*') {
        load_folder(analysis, import, importer);
        return;
    }
    Arena *arena = analysis->arena;
    const char *name =
        arena_printf(arena, "%s%s", import->path, is_chart_file(analysis, import->path) ? "" : EXTENSION);
    const char *path = locate(arena, importer, name);
    add_file(analysis, import, path);
    if (!import->files.count)
        report_warning(analysis, "broken-import", import->span, "cannot read the imported file '%s'", path)
            ->kieler = "Broken Import: There is no SCCharts model with the given name.";
}

void load_files(Analysis *analysis, Program *program)
{
    for (uint32_t index = 0; index < analysis->sources.count; index++) {
        ChartFile *file = read_chart_file(analysis, program, index);
        vec_push(analysis->arena, &program->files, file);
        for (uint32_t i = 0; i < file->imports.count; i++)
            if (file->imports.items[i].path)
                load_import(analysis, &file->imports.items[i], analysis->sources.items[index]->path);
    }
}

/* Text between charts counts if any chart of the file does. */
static bool is_depended_on(const ChartFile *file, Span span)
{
    bool any_is_used = false;
    vec_each (chart, file->charts) {
        if (span_covers(chart->scope.origin.span, span))
            return chart_is_used(chart);
        any_is_used |= chart_is_used(chart);
    }
    return any_is_used;
}

void excuse_unused_imports(Analysis *analysis, const Program *program)
{
    vec_each (diagnostic, analysis->diagnostics) {
        Span span = diagnostic->span;
        if (diagnostic->severity == SEVERITY_ERROR && span.file &&
            !is_depended_on(program->files.items[span.file], span)) {
            diagnostic->severity = SEVERITY_WARNING;
            diagnostic->reason = REASON_NONE;
        }
    }
}

/* For each file, the position plus one of the import in file 0 that leads there most directly. */
static uint32_t *find_routes(Arena *arena, const Program *program)
{
    uint32_t *routes = arena_array(arena, uint32_t, program->files.count);
    /* Files are numbered as they are found, so an importer has its route before its imports need it. */
    vec_each (file, program->files)
        for (uint32_t i = 0; i < file->imports.count; i++)
            vec_each (imported, file->imports.items[i].files)
                if (imported && !routes[imported])
                    routes[imported] = file->index ? routes[file->index] : i + 1;
    return routes;
}

void note_imported_errors(Analysis *analysis, const Program *program)
{
    const ChartFile *importer = program->files.items[0];
    uint32_t *routes = find_routes(analysis->arena, program);
    Diagnostic **notes = arena_array(analysis->arena, Diagnostic *, importer->imports.count);
    vec_each (error, analysis->diagnostics) {
        uint32_t route = routes[error->span.file];
        if (error->severity != SEVERITY_ERROR || !route)
            continue;
        analysis_note_imported(analysis, &notes[route - 1], importer->imports.items[route - 1].span, error);
    }
}
