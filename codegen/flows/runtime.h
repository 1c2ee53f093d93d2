/* The fixed text of the main programs that run trees on data files. Each is a list of pieces up to a NULL,
 * since C limits the length of a string. */
#ifndef TICKWISE_CODEGEN_FLOWS_RUNTIME_H
#define TICKWISE_CODEGEN_FLOWS_RUNTIME_H

/* The types of the tables `flows`, `channels` and `trees`, which come next; and the code that follows them.
 */
extern const char *const FLOW_TYPES[], *const FLOW_STEPS[];

/* One of these ends the program: all trees in one process, or a process for each. */
extern const char *const FLOW_MAIN_LOCAL[], *const FLOW_MAIN_MPI[];

#endif
