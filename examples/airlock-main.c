/* A main loop for the C that `tickwise gen` makes of airlock-mended.sctx. */
#include "Airlock.h"

#include <stdio.h>

int main(void)
{
    static const struct {
        char inner, outer;
    } ASKED[] = {{0, 0}, {1, 1}, {0, 1}, {1, 1}};

    TickData airlock;
    reset(&airlock);
    for (unsigned i = 0; i < sizeof ASKED / sizeof *ASKED; i++) {
        airlock.askInner = ASKED[i].inner;
        airlock.askOuter = ASKED[i].outer;
        tick(&airlock);
        printf("tick %u: inner %s, outer %s\n", i + 1, airlock.innerOpen ? "open" : "shut",
               airlock.outerOpen ? "open" : "shut");
    }
    return 0;
}
