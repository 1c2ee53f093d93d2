/* Questions to a child process, each with a time limit. No shell is involved. */
#ifndef TICKWISE_IO_DIALOGUE_H
#define TICKWISE_IO_DIALOGUE_H

#include "analysis/base/text.h"

typedef struct Dialogue Dialogue;

typedef struct {
    const char *text;      /* must last until the dialogue ends */
    const char *end_mark;  /* ends each answer */
    uint32_t answer_count; /* to wait for */
    uint64_t most_ms;
} DialogueQuestion;

/* After any but the first, the dialogue can only be ended. */
typedef enum { REPLY_COMPLETE, REPLY_BROKEN_OFF, REPLY_OVERDUE, REPLY_CANCELLED } ReplyEnd;

typedef struct {
    ReplyEnd end;
    Strings answers;       /* as many as came, without their marks */
    const char *complaint; /* what it has written to stderr */
} DialogueReply;

/* NULL, with the problem, if it cannot be started. It lives in the arena, which must not escape; cancelling
 * that cuts a wait short. */
Dialogue *dialogue_start(Arena *arena, Strings command, const char **problem);

DialogueReply dialogue_ask(Dialogue *dialogue, DialogueQuestion question);

/* Kills the process, and waits for its end. */
void dialogue_end(Dialogue *dialogue);

#endif
