#include "analysis/logic/deadline.h"

#include <time.h>

double seconds_now(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Deadline deadline_in(double seconds)
{
    return (Deadline){seconds_now() + seconds};
}

Deadline deadline_within(Deadline outer, double seconds, double share)
{
    double part = (outer.at - seconds_now()) * share;
    return deadline_in(outer.at != 0 && part < seconds ? part : seconds);
}

bool deadline_has_passed(Deadline deadline)
{
    return deadline.at != 0 && seconds_now() >= deadline.at;
}
