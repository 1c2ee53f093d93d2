#include "server/cli/operands.h"

#include "server/io/file.h"
#include "server/io/path.h"

/* Hidden files and folders are left out: editors keep their locks and copies there. */
static Status collect_folder(Arena *arena, const char *folder, Strings *paths)
{
    Listing listing = {0};
    const char *problem = folder_list(arena, folder, &listing);
    Status status = problem ? complain("cannot read %s: %s", folder, problem) : STATUS_FINE;
    vec_each (file, listing.files)
        if (*path_name(file) != '.' && language_of_path(file))
            vec_push(arena, paths, file);
    vec_each (inner, listing.folders)
        if (*path_name(inner) != '.')
            status = worse(status, collect_folder(arena, inner, paths));
    return status;
}

static Status collect(Arena *arena, const char *operand, Strings *paths)
{
    if (!file_is_folder(operand)) {
        vec_push(arena, paths, operand);
        return STATUS_FINE;
    }
    uint32_t before = paths->count;
    Status status = collect_folder(arena, operand, paths);
    return status || paths->count > before ? status : complain("%s holds no programs", operand);
}

Status for_each_program(const Invocation *invocation, ProgramAction *action, void *context)
{
    Status status = STATUS_FINE;
    Strings paths = {0};
    vec_each (operand, invocation->operands)
        status = worse(status, collect(invocation->arena, operand, &paths));
    Program program = {0};
    vec_each (path, paths) {
        status = worse(status, action(invocation, &program, path, context));
        program_reset(&program);
    }
    program_free(&program);
    return status;
}
