/* tickwise sim --flows. A function that can fail returns NULL, or the problem in words for the user. */
#ifndef TICKWISE_SIM_FLOWS_FLOWS_H
#define TICKWISE_SIM_FLOWS_FLOWS_H

#include "analysis/run/flows.h"
#include "server/cli/command.h"

Status simulate_flows(const Invocation *invocation, uint64_t most_steps);

/* json.c: one object that maps names to sequences of values. */
const char *flows_read_json(FlowRun *run, Text *text);
const char *flows_json_outputs(const FlowRun *run);

/* data_files.c: Rx.dat for each input x, or Wy.dat for each output y. */
const char *flows_read_files(FlowRun *run, const char *folder, bool inputs);
const char *flows_write_files(const FlowRun *run, const char *folder, bool inputs);

/* mpi.c: builds the program with MPI and runs it on this machine. May also add errors to the analysis. */
const char *flows_run_mpi(FlowRun *run, Analysis *analysis);

/* What a value of the flow must be: "an integer of 32 bits". */
const char *flow_wanted(const Flow *flow, bool is_json);

/* Appends a cell, unless the number is no value of the flow's type. */
bool flow_add_number(Arena *arena, Flow *flow, double number);

#endif
