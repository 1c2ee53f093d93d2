#include "server/io/generated.h"

#include "server/io/file.h"
#include "server/io/path.h"

const char *generated_obstacle(Arena *arena, const Generated *generated, const char *folder)
{
    vec_each (file, generated->files) {
        const char *path = path_join(arena, folder, file.name);
        Text text = {.arena = arena};
        if (file.is_starter || !file_exists(path))
            continue;
        /* A binary file is no text, but has been read all the same. */
        file_read_text(path, &text);
        if (!codegen_wrote(text_string(&text), text.count))
            return path;
    }
    return NULL;
}

const char *generated_write(Arena *arena, const Generated *generated, const char *folder, Strings *written)
{
    const char *problem = folder_create(arena, folder);
    if (problem)
        return arena_printf(arena, "cannot create the folder %s: %s", folder, problem);
    Vec(FileContent) contents = {0};
    vec_each (file, generated->files) {
        const char *path = path_join(arena, folder, file.name);
        if (file.is_starter && file_exists(path))
            continue;
        vec_push(arena, &contents,
                 (FileContent){path, file.text, file.length ? file.length : strlen(file.text)});
        vec_push(arena, written, path);
    }
    return files_write(arena, contents.items, contents.count);
}
