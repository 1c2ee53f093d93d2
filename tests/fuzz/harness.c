#include "tests/fuzz/harness.h"

#include "server/io/snapshot.h"

#include <stdio.h>
#include <stdlib.h>

void fail_unless(bool holds, const char *claim)
{
    if (holds)
        return;
    fprintf(stderr, "SUMMARY: it is not so that %s\n", claim);
    abort();
}

const char *fuzzed_name(Arena *arena)
{
    const char *extension = getenv("FUZZ_EXTENSION");
    fail_unless(extension, "FUZZ_EXTENSION is set");
    return arena_printf(arena, "/fuzzed.%s", extension);
}

static void release(void *snapshot)
{
    snapshot_release(snapshot);
}

Analysis *analyse_text(Arena *arena, const char *name, Text text, Options options)
{
    const Language *language = language_of_path(name);
    fail_unless(language, "the extension is that of a language");
    Lines lines = lines_index(text);
    Snapshot *snapshot = snapshot_new(language, name, &lines, NULL);
    arena_defer(arena, release, snapshot);
    Analysis *analysis = arena_new(arena, Analysis);
    *analysis = (Analysis){.arena = arena, .language = language, .options = options};
    analysis_run(analysis, &snapshot->source);
    return analysis;
}

// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Arena arena = {0};
    Text input = {.arena = &arena};
    text_add_bytes(&input, (const char *)bytes, size);
    text_string(&input);
    fuzz(&arena, input);
    arena_free(&arena);
    return 0;
}
