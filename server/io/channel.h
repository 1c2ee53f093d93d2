/* Framed JSON messages on standard input and output, be they pipes, sockets, terminals or files.
 * Sending never blocks. While the other side is far behind with reading, nothing more is received. */
#ifndef TICKWISE_IO_CHANNEL_H
#define TICKWISE_IO_CHANNEL_H

#include "server/io/frames.h"
#include "server/io/json.h"

#include <uv.h>

typedef struct {
    /* Set by the caller. */
    void *context;
    void (*on_message)(void *context, cJSON *message); /* takes the message over */
    void (*on_malformed)(void *context, const char *problem);
    void (*on_end)(void *context); /* the other side has gone; the caller then closes the channel */

    Frames frames;
    uv_pipe_t input, output;
    bool input_is_stream, output_is_stream;
    uv_idle_t file_reader; /* files cannot be polled */
    uv_timer_t deadline;   /* for what is unsent at the end */
    size_t unsent;         /* messages */
    bool paused, closing;
} Channel;

void channel_open(Channel *channel, uv_loop_t *loop);

/* Takes the message over. */
void channel_send(Channel *channel, cJSON *message);

/* Stops receiving, and gives the other side a moment to read the rest. No callback is called after this. */
void channel_close(Channel *channel);

#endif
