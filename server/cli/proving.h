/* What `verify` and `equiv` share. */
#ifndef TICKWISE_CLI_PROVING_H
#define TICKWISE_CLI_PROVING_H

#include "server/cli/load.h"
#include "server/prove/witness.h"

#define OPTIONS_OF_PROOFS                                                                    \
    {.name = "assume",                                                                       \
     .value = "EXPRESSION",                                                                  \
     .help = "count only runs in which this holds in every tick; may be repeated"},          \
        {.name = "delta-t", .value = "NUMBER", .help = "the time that passes in each tick"}, \
        {.name = "define",                                                                   \
         .letter = 'D',                                                                      \
         .value = "NAME=VALUE",                                                              \
         .help = "a constant of the host code; may be repeated"},                            \
        {.name = "seconds", .value = "NUMBER", .help = "how long to try; 60 if not given"},  \
        {.name = "format", .choices = "text|json", .help = "how to print the results"},      \
        {.name = "output",                                                                   \
         .letter = 'o',                                                                      \
         .value = "FILE",                                                                    \
         .help = "where to save a counterexample, in the format that the extension names"},  \
        OPTION_MAIN, OPTION_COMPILER

typedef struct {
    const Invocation *invocation;
    ProofOptions options;
    bool is_json;
    uint32_t saved_count;
    Status status;
} Proving;

/* Reads the options above. */
Status proving_start(Proving *proving, const Invocation *invocation);
/* For a command that has just `seconds` of them. */
Status check_seconds(const Invocation *invocation);
/* An accepted program with its states and transitions, whose host constants join the options. */
Status proving_load(Proving *proving, Program *program, const char *path);
/* Runs the work within the limit on memory; the clock starts now. */
void proving_run(Proving *proving, Arena *arena, void (*work)(void *context), void *context);

typedef struct {
    const char *title;
    const char *remark; /* on the last tick of a counterexample; may be NULL */
    Span span;          /* may be empty */
    const Proof *proof;
    Monitor *monitor;
} Finding;

/* Prints it, saves its counterexample, and takes it into `status`. */
void proving_report(Proving *proving, const Analysis *analysis, Finding finding);

#endif
