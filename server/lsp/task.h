/* Answers that take long: they get an analysis of their own, on a thread of their own. */
#ifndef TICKWISE_LSP_TASK_H
#define TICKWISE_LSP_TASK_H

#include "server/lsp/request.h"

/* Runs on the task's thread, like a handler that may use nothing of the server and its documents. */
typedef cJSON *TaskWork(Request *request, Program *program, void *data);

/* Analyses the present text of the request's document, then answers with what `work` gives; without a
 * document, the program is empty. `data` should live in the request's arena. The handler returns this
 * function's result at once. */
cJSON *task_start(Request *request, Options options, TaskWork *work, void *data);
cJSON *task_start_on(Worker *worker, Request *request, Options options, TaskWork *work, void *data);

#endif
