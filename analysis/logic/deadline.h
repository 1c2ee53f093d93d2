/* When a search has to give up. */
#ifndef TICKWISE_LOGIC_DEADLINE_H
#define TICKWISE_LOGIC_DEADLINE_H

#include <stdbool.h>

/* A zeroed one never comes. */
typedef struct {
    double at; /* in seconds */
} Deadline;

double seconds_now(void);
Deadline deadline_in(double seconds);
/* After that share of the time that is left, but at most after so many seconds. */
Deadline deadline_within(Deadline outer, double seconds, double share);
bool deadline_has_passed(Deadline deadline);

#endif
