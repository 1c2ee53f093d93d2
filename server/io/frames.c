#include "server/io/frames.h"

#include "analysis/analysis.h"
#include "server/io/memory.h"

#include <ctype.h>

enum {
    READ_BYTES = 64 << 10,
    LONGEST_HEADER = 4 << 10,
    LONGEST_MESSAGE = 4 * LIMIT_FILE_BYTES /* leaves room for JSON's escapes */
};

char *frames_room(Frames *frames, size_t *size)
{
    size_t held = frames->end - frames->start;
    if (frames->start)
        memmove(frames->bytes, frames->bytes + frames->start, held);
    frames->start = 0;
    frames->end = held;
    size_t ample = 2 * (held + READ_BYTES);
    if (frames->capacity < held + READ_BYTES || frames->capacity > 2 * ample) {
        frames->bytes = heap_checked(realloc(frames->bytes, ample));
        frames->capacity = ample;
    }
    *size = frames->capacity - held;
    return frames->bytes + held;
}

/* Just past the first empty line, or NULL. */
static char *header_end(char *at, const char *end)
{
    while ((at = memchr(at, '\n', (size_t)(end - at)))) {
        at += 1 + (end - at > 1 && at[1] == '\r');
        if (at < end && *at == '\n')
            return at + 1;
    }
    return NULL;
}

/* The field counts wherever it stands, since the rest of a faulty message may come right before it. The
 * header's last byte is a line break, which ends every comparison. */
static long long content_length(const char *header, const char *end)
{
    static const char FIELD[] = "content-length:";
    long long length = -1;
    for (const char *at = header; at < end; at++) {
        size_t same = 0;
        while (FIELD[same] && tolower((unsigned char)at[same]) == FIELD[same])
            same++;
        const char *number = FIELD[same] ? NULL : at + same + strspn(at + same, " \t");
        if (number && isdigit((unsigned char)*number))
            length = strtoll(number, NULL, 10);
    }
    return length;
}

Frame frames_next(Frames *frames)
{
    size_t held = frames->end - frames->start;
    size_t skipped = frames->to_skip < held ? frames->to_skip : held;
    frames->start += skipped;
    frames->to_skip -= skipped;
    if (frames->start == frames->end)
        return (Frame){.kind = FRAME_INCOMPLETE};

    char *header = frames->bytes + frames->start;
    const char *end = frames->bytes + frames->end;
    char *body = header_end(header, end);
    if (!body) {
        frames->start = end - header > LONGEST_HEADER ? frames->end - LONGEST_HEADER : frames->start;
        return (Frame){.kind = FRAME_INCOMPLETE};
    }
    long long length = content_length(header, body);
    if (length <= LONGEST_MESSAGE && length > end - body)
        return (Frame){.kind = FRAME_INCOMPLETE};
    frames->start += (size_t)(body - header);
    if (length < 0)
        return (Frame){.kind = FRAME_NO_LENGTH};
    frames->to_skip = (size_t)length;
    return (Frame){length > LONGEST_MESSAGE ? FRAME_TOO_LONG : FRAME_MESSAGE, body, (size_t)length};
}

void frames_free(Frames *frames)
{
    free(frames->bytes);
}
