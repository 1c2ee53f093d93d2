/* What the server can do. To add a feature, define its Handler in a file of its own, and list it here and in
 * handlers.c. */
#ifndef TICKWISE_LSP_HANDLERS_H
#define TICKWISE_LSP_HANDLERS_H

#include "server/lsp/request.h"

extern const Handler INITIALIZE_HANDLER, INITIALIZED_HANDLER, SHUTDOWN_HANDLER, EXIT_HANDLER;
extern const Handler CANCEL_HANDLER;
extern const Handler OPEN_HANDLER, CHANGE_HANDLER, CLOSE_HANDLER, WATCHED_FILES_HANDLER;
extern const Handler SETTINGS_HANDLER;
extern const Handler VERDICT_HANDLER;
extern const Handler HOVER_HANDLER;
extern const Handler HIGHLIGHT_HANDLER, CYCLE_HANDLER;
extern const Handler COMPLETION_HANDLER, SIGNATURE_HANDLER;
extern const Handler DEFINITION_HANDLER, REFERENCES_HANDLER;
extern const Handler PREPARE_RENAME_HANDLER, RENAME_HANDLER;
extern const Handler OUTLINE_HANDLER, WORKSPACE_SYMBOL_HANDLER, FOLDERS_HANDLER;
extern const Handler FOLDING_HANDLER, SELECTION_HANDLER;
extern const Handler TOKENS_HANDLER, RANGE_TOKENS_HANDLER;
extern const Handler INLAY_HINT_HANDLER;
extern const Handler CODE_LENS_HANDLER;
extern const Handler PULL_HANDLER;
extern const Handler CODE_ACTION_HANDLER;
extern const Handler COMMAND_HANDLER, COUNTERPART_HANDLER;
extern const Handler DIAGRAM_HANDLER;
extern const Handler FORMAT_HANDLER, FORMAT_RANGE_HANDLER, FORMAT_ON_TYPE_HANDLER;
extern const Handler SIMULATION_START_HANDLER, SIMULATION_STEP_HANDLER, SIMULATION_SEEK_HANDLER,
    SIMULATION_LOAD_HANDLER, SIMULATION_SAVE_HANDLER, SIMULATION_TIMING_HANDLER, SIMULATION_STOP_HANDLER;

/* NULL if there is none. */
const Handler *handler_of(const char *method);

void handlers_announce(cJSON *capabilities);

#endif
