#include "server/lsp/handlers.h"

static const Handler *const HANDLERS[] = {
    &CHANGE_HANDLER,      &OPEN_HANDLER,        &CLOSE_HANDLER,    &WATCHED_FILES_HANDLER,
    &INITIALIZE_HANDLER,  &INITIALIZED_HANDLER, &SHUTDOWN_HANDLER, &EXIT_HANDLER,
    &CANCEL_HANDLER,      &SETTINGS_HANDLER,    &HOVER_HANDLER,    &HIGHLIGHT_HANDLER,
    &CODE_ACTION_HANDLER, &COMMAND_HANDLER,
};

const Handler *handler_of(const char *method)
{
    for (size_t i = 0; i < COUNT_OF(HANDLERS); i++)
        if (strcmp(HANDLERS[i]->method, method) == 0)
            return HANDLERS[i];
    return NULL;
}

void handlers_announce(cJSON *capabilities)
{
    for (size_t i = 0; i < COUNT_OF(HANDLERS); i++)
        if (HANDLERS[i]->announce)
            HANDLERS[i]->announce(capabilities);
}
