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
bool deadline_has_passed(Deadline deadline);

#endif
