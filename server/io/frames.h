/* Cuts a stream of bytes into messages that each follow a Content-Length header. Knows nothing of where the
 * bytes come from. A zeroed Frames is ready for use. */
#ifndef TICKWISE_IO_FRAMES_H
#define TICKWISE_IO_FRAMES_H

#include <stddef.h>

typedef struct {
    char *bytes;
    size_t start, end, capacity; /* [start, end) is not yet taken */
    size_t to_skip;              /* what is still to come of a message that was too long */
} Frames;

typedef enum { FRAME_INCOMPLETE, FRAME_MESSAGE, FRAME_NO_LENGTH, FRAME_TOO_LONG } FrameKind;

typedef struct {
    FrameKind kind;
    char *body; /* of a message; holds until the next call of frames_room */
    size_t length;
} Frame;

/* Where to read to; add what was read to `end`. */
char *frames_room(Frames *frames, size_t *size);

/* After a faulty frame, reading goes on with the next header. */
Frame frames_next(Frames *frames);

void frames_free(Frames *frames);

#endif
