/* Polychrony's data files: the present values of one signal, between white space. */
#include "server/io/file.h"
#include "server/io/path.h"
#include "server/sim/flows/flows.h"

#include <stdlib.h>

static const char BLANKS[] = " \t\r\n\f\v";
enum { LONGEST_QUOTE = 40 };

static const char *file_of(Arena *arena, const Flow *flow, const char *folder)
{
    return path_join(arena, folder,
                     arena_printf(arena, "%c%s.dat", flow->port.is_input ? 'R' : 'W', flow->port.name));
}

static const char *read_file(Arena *arena, Flow *flow, const char *path)
{
    Text text = {.arena = arena};
    const char *problem = file_read_text(path, &text);
    if (problem)
        return problem;
    for (const char *word = text_string(&text); *(word += strspn(word, BLANKS));) {
        size_t length = strcspn(word, BLANKS);
        char *end = NULL;
        double number =
            flow_slice(flow).var->type == TYPE_FLOAT ? strtod(word, &end) : (double)strtoll(word, &end, 10);
        if (end != word + length || !flow_add_number(arena, flow, number))
            return arena_printf(arena, "word %u is '%.*s', where %s belongs", flow->cells.count + 1,
                                length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE, word,
                                flow_wanted(flow, false));
        word = end;
    }
    return flow->cells.count % flow->size
               ? arena_printf(arena, "it ends within an array of %u elements", flow->size)
               : NULL;
}

const char *flows_read_files(FlowRun *run, const char *folder, bool inputs)
{
    for (uint32_t i = 0; i < run->flows.count; i++) {
        Flow *flow = &run->flows.items[i];
        const char *path = file_of(run->arena, flow, folder);
        const char *problem = flow->port.is_input == inputs ? read_file(run->arena, flow, path) : NULL;
        if (problem)
            return arena_printf(run->arena, "cannot read %s: %s", path, problem);
    }
    return NULL;
}

static FileContent content_of(Arena *arena, const Flow *flow, const char *folder)
{
    Text text = {.arena = arena};
    Type type = flow_slice(flow).var->type;
    for (uint32_t i = 0; i < flow->cells.count; i++) {
        cell_write(&text, type == TYPE_BOOL ? TYPE_INT : type, flow->cells.items[i]);
        text_add_char(&text, (i + 1) % flow->size ? ' ' : '\n');
    }
    return (FileContent){file_of(arena, flow, folder), text_string(&text), text.count};
}

const char *flows_write_files(const FlowRun *run, const char *folder, bool inputs)
{
    Vec(FileContent) files = {0};
    vec_each (flow, run->flows)
        if (flow.port.is_input == inputs)
            vec_push(run->arena, &files, content_of(run->arena, &flow, folder));
    return files_write(run->arena, files.items, files.count);
}
