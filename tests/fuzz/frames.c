/* The bytes that an editor sends to the language server or the debug adapter. */
#include "server/io/frames.h"
#include "server/io/json.h"
#include "tests/fuzz/harness.h"

#include <stdlib.h>

/* The messages that are found when the bytes come in pieces of at most that size. */
static const char *receive(Arena *arena, Text input, size_t piece)
{
    Text messages = {.arena = arena};
    Frames frames = {0};
    for (size_t at = 0, size = 0; at < input.count; at += size) {
        char *room = frames_room(&frames, &size);
        size = size < piece ? size : piece;
        size = size < input.count - at ? size : input.count - at;
        memcpy(room, input.items + at, size);
        frames.end += size;
        for (Frame frame; (frame = frames_next(&frames)).kind;) {
            cJSON *message = frame.kind == FRAME_MESSAGE ? json_parse(frame.body, frame.length) : NULL;
            char *line = message ? json_finish(message) : NULL;
            text_printf(&messages, "%d %s\n", frame.kind, line ? line : "");
            free(line);
        }
    }
    frames_free(&frames);
    return text_string(&messages);
}

void fuzz(Arena *arena, Text input)
{
    fail_unless(strcmp(receive(arena, input, input.count), receive(arena, input, 1 + input.count % 13)) == 0,
                "the messages are the same however the bytes are cut");
}
