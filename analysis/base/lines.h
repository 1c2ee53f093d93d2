/* Lines end with LF, CRLF or CR. */
#ifndef TICKWISE_BASE_LINES_H
#define TICKWISE_BASE_LINES_H

#include <stdbool.h>
#include <stdint.h>

static inline bool is_line_break(char character)
{
    return character == '\n' || character == '\r';
}

/* Zero if no line ends there. It is 1 at exactly one byte of each line end, the last. */
static inline uint32_t line_break_length(const char *at)
{
    return at[0] == '\r' && at[1] == '\n' ? 2 : is_line_break(*at);
}

/* The first line break before `end`, or else `end`. */
static inline const char *find_line_break(const char *at, const char *end)
{
    while (at < end && !is_line_break(*at))
        at++;
    return at;
}

#endif
