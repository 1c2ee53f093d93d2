/* Sequential optimisation. Its effort is counted in steps, not in seconds, so a program always gives the same
 * design: a patch made later fits the netlist that was built. */
#ifndef TICKWISE_HARDWARE_OPTIMISE_H
#define TICKWISE_HARDWARE_OPTIMISE_H

typedef struct Design Design;

typedef enum { GOAL_NONE, GOAL_AREA, GOAL_DEPTH } Goal;

/* With the same outputs in every run. */
Design *design_optimise(Design *plain, Goal goal);

#endif
