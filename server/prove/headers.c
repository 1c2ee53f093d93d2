#include "server/prove/headers.h"

#include "analysis/prove/host.h"
#include "server/io/file.h"
#include "server/io/path.h"

enum { MOST_HEADERS = 64 };

static void read_text(Arena *arena, const char *folder, const char *text, HostConstants *constants,
                      uint32_t *count)
{
    read_defines(arena, text, constants);
    for (const char *at = text; *count < MOST_HEADERS && (at = strstr(at, "#include"));) {
        at += strlen("#include");
        at += strspn(at, " \t");
        if (*at != '"')
            continue;
        const char *path = path_join(arena, folder, arena_string(arena, at + 1, strcspn(at + 1, "\"\n")));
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
