/* The state of a debugging session, and what its files share. All of it belongs to the worker's thread. It
 * knows a program only as a netlist, and talks by adding to `outbox`. */
#ifndef TICKWISE_DAP_DEBUGGER_H
#define TICKWISE_DAP_DEBUGGER_H

#include "analysis/netlist/expression.h"
#include "analysis/run/probe.h"
#include "server/io/program.h"
#include "server/sim/recording.h"

typedef enum {
    GOAL_NONE, /* stopped */
    GOAL_TRANSITION,
    GOAL_TICK,
    GOAL_BREAKPOINT,
    GOAL_BACK,
    GOAL_BREAKPOINT_BEFORE
} Goal;

typedef struct {
    cJSON *wishes; /* an array of the client's breakpoints for each path, with our ids */
    uint32_t ids_given;
    Arena arena;
    struct Trap **traps; /* a list for each element */
    Vec(struct Breakpoint *) all;
    bool counts_hits, are_counts_stale;
} Breakpoints;

typedef struct {
    /* Shared with the loop's thread. */
    Supervisor supervisor;
    atomic_bool interrupt;

    cJSON *outbox;
    Arena scratch;       /* lasts for one request */
    const char *problem; /* why that request has failed */
    bool has_ended;
    uint32_t first_line, first_column; /* 1 or 0, as the client counts */
    bool takes_invalidation;
    bool is_unattended; /* launched without debugging: the first stop ends the session */

    cJSON *settings; /* of the launch */
    Program program;
    Recording recording; /* has no session unless a launch has succeeded */
    UserNames names;
    Breakpoints breakpoints;

    Goal goal;
    uint32_t thread;     /* that the client has last stepped */
    const char *mishap;  /* the exception at which it has stopped, or NULL */
    char *snapshots[2];  /* of the machine, after the last two ticks without transitions */
    uint64_t quiet_tick; /* the later of these */

    Arena stop_arena; /* lasts until the run moves */
    Vec(struct Container) containers;
    Cell *next_inputs;
} Debugger;

/* Gives the body of the response, or NULL. */
typedef cJSON *Answer(Debugger *debugger, const cJSON *arguments);

/* ---- requests.c ---- */

void debugger_handle(Debugger *debugger, const cJSON *request);
void debugger_free(Debugger *debugger);

/* Makes the response an error. Returns NULL, for the answer to return. */
cJSON *refuse(Debugger *debugger, const char *format, ...) PRINTF_LIKE(2, 3);

/* These take the body over; it may be NULL. */
cJSON *event_json(const char *name, cJSON *body);
void send_event(Debugger *debugger, const char *name, cJSON *body);
cJSON *output_json(const char *category, const char *text);

/* `otherwise` unless the member is a number that is not negative. */
uint32_t count_at(const cJSON *arguments, const char *path, uint32_t otherwise);

/* ---- launching.c ---- */

Answer answer_launch, answer_restart, answer_configuration_done;

/* ---- moving.c ---- */

Answer answer_continue, answer_next, answer_step_in, answer_step_back, answer_reverse_continue, answer_pause;
Answer answer_exception_info;

/* Works towards the goal for a few milliseconds. */
void debugger_advance(Debugger *debugger);
void debugger_start(Debugger *debugger);
void end_session(Debugger *debugger, int exit_code);

/* ---- breakpoints.c ---- */

Answer answer_set_breakpoints, answer_set_function_breakpoints;

typedef struct {
    uint32_t id;         /* of the breakpoint; 0 if none was hit */
    const char *problem; /* of its condition */
} Hit;

/* For the mark that the run has just reached. */
Hit breakpoints_test(Debugger *debugger);
void breakpoints_forget_hits(Debugger *debugger);

/* After a new launch: sets them again, and tells the client where they are now. */
void breakpoints_renew(Debugger *debugger);

/* ---- places.c ---- */

Answer answer_breakpoint_locations;

/* Adds the source, line and column; the end too. Returns the object. */
cJSON *add_place(const Debugger *debugger, cJSON *object, Span span);

/* The state or transition that a breakpoint at this line and column means; NO_INDEX if there is none. */
uint32_t element_at(Debugger *debugger, const char *path, const cJSON *breakpoint);

/* ---- threads.c ---- */

Answer answer_threads, answer_stack_trace;

/* The one to show when the run stops. */
uint32_t thread_in_focus(Debugger *debugger);

/* From where names are looked up in the frame that the arguments name, or else in the focus. */
uint32_t element_of_frame(Debugger *debugger, const cJSON *arguments);

/* ---- variables.c ---- */

Answer answer_scopes, answer_variables, answer_set_variable;

Memory debugger_memory(const Debugger *debugger);
void forget_containers(Debugger *debugger);

/* An object with the value under `key`, its type, and a reference to its parts. */
cJSON *value_json(Debugger *debugger, const char *key, Reading reading, const char *path);

/* ---- evaluating.c ---- */

Answer answer_evaluate;

/* Sets an input of the next tick from `name = value`, and gives it as value_json does; NULL after refusing.
 */
cJSON *assign_input(Debugger *debugger, const char *key, const char *assignment);

/* The next tick's input cells; they last until the run moves. */
const Cell *next_inputs(Debugger *debugger);

static inline const NetElements *elements_of(const Debugger *debugger)
{
    return &debugger->program.analysis.netlist->elements;
}

#endif
