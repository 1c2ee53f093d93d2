/* Whatever runs a program's ticks: the simulator, or generated code in another process. */
#ifndef TICKWISE_RUN_ENGINE_H
#define TICKWISE_RUN_ENGINE_H

#include "analysis/run/cell.h"
#include "analysis/run/fault.h"

typedef enum {
    RUN_DONE,
    RUN_MARK, /* the tick has reached `mark`, and waits to be resumed */
    RUN_FAULT /* the run cannot go on before a reset */
} RunStatus;

/* Each function takes the same frame: the cells of the program's Ports. A tick reads the inputs from it when
 * it starts. A reset, and a tick that is done, leave the values of all ports in it, inputs included. */
typedef struct Engine Engine;
struct Engine {
    RunStatus (*reset)(Engine *engine, Cell *frame);
    RunStatus (*run)(Engine *engine, Cell *frame); /* resumes the tick, or else starts one */
    uint32_t mark;                                 /* an index of Netlist.elements */
    Fault fault;
};

#endif
