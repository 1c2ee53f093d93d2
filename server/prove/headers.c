#include "server/prove/headers.h"

#include "analysis/netlist/netlist.h"
#include "analysis/prove/macros.h"
#include "server/io/file.h"
#include "server/io/path.h"

enum { MOST_HEADERS = 64 };

static void read_text(Arena *arena, const char *folder, const char *text, HostConstants *constants,
                      uint32_t *count)
{
    Strings includes = macros_read(arena, text, constants);
    vec_each (include, includes) {
        if (*count == MOST_HEADERS)
            return;
        const char *path = path_join(arena, folder, include);
        Text header = {.arena = arena};
        ++*count;
        if (!file_read_text(path, &header))
            read_text(arena, path_folder(arena, path), text_string(&header), constants, count);
    }
}

void read_host_constants(const Analysis *analysis, HostConstants *constants)
{
    const char *folder = path_folder(analysis->arena, analysis->sources.items[0]->path);
    uint32_t count = 0;
    for (HostPlace place = HOST_C_HEADER; place <= HOST_C_SOURCE; place++)
        vec_each (line, analysis->netlist->host_code[place])
            read_text(analysis->arena, folder, line.text, constants, &count);
}
