/* The state of the language server. All of it belongs to the loop's thread, which never waits for analysis:
 * requests are answered from each document's latest finished one. */
#ifndef TICKWISE_LSP_SERVER_H
#define TICKWISE_LSP_SERVER_H

#include "server/diagram/graphviz.h"
#include "server/io/channel.h"
#include "server/io/worker.h"
#include "server/lsp/document.h"

typedef enum { PHASE_STARTING, PHASE_SERVING, PHASE_SHUT_DOWN } Phase;

typedef struct {
    Compiler compiler;
    cJSON *severities;         /* by code, as the client gave them; or NULL */
    const char *output_folder; /* for generated code, as seen from the program's folder */
    cJSON *dot_command;        /* an array, or NULL */
    double dot_seconds;
    double delta_t; /* for proofs; 0 if it is not fixed */
    bool brief_hover;
} Settings;

/* Keeps every document's analysis up to date, one document at a time. */
typedef struct {
    Worker worker;
    uv_prepare_t before_waiting;
    uv_timer_t alarm;
    Program *spare; /* keeps its memory for the next analysis */

    /* The running analysis, if `program` is set. `document` is NULL once it is cancelled. */
    Job job;
    Program *program;
    Document *document;
    Options options;
    atomic_bool cancelled;
    uint64_t started;
} Checker;

typedef struct Request Request;

typedef struct {
    Arena arena;
    uv_loop_t loop;
    Channel channel;
    Phase phase;
    uint32_t calls_made;

    cJSON *client;     /* its capabilities */
    ColumnUnit unit;   /* of positions in messages */
    bool client_pulls; /* the diagnostics of open documents, which are then not pushed */
    uv_pid_t client_process;
    uv_timer_t client_watch;
    Settings settings;

    Strings roots; /* the workspace's folders */
    Vec(Document *) documents;
    uint64_t changes; /* to documents, so far */
    Checker checker;
    Worker task_worker;  /* for requests that take long, so that they do not hold up diagnostics */
    LayoutCache layouts; /* only that worker touches it */
    Worker proof_worker; /* so that proofs do not hold up those requests in turn */
    uv_timer_t progress_clock;
    uint32_t tokens_made;
    Vec(struct Lane *) lanes; /* the threads of simulations */
    uint32_t simulations_started;
    Vec(Request *) deferred; /* unanswered: waiting for an analysis, or with the task worker */
} Server;

/* NULL if it is not open. */
Document *server_document_at(const Server *server, const char *path);
Document *server_document(const Server *server, const char *uri);

/* Gives a program a document's present text as its root, and the other open documents for its imports. */
void server_prepare(Server *server, Document *document, Program *program);

Options server_options(const Server *server);

/* Cancels all work and lets the loop end. */
void server_stop(Server *server);

#endif
