/* A small client that talks to the real server. In JSON that tests write, ' stands for ".
 * What it returns lasts until the test ends. Paths are relative to the test's sandbox. */
#ifndef TICKWISE_TESTS_LSP_CLIENT_H
#define TICKWISE_TESTS_LSP_CLIENT_H

#include "tests/cli/sandbox.h"

#include <stdio.h>

#define LspSuite(name) TestSuite(name, .init = sandbox_enter, .fini = sandbox_leave, .timeout = 120)

typedef struct {
    int process;
    FILE *to_server, *from_server;
    int requests;
    Vec(const cJSON *) unclaimed; /* messages that came while another was awaited */
} Client;

/* Starts a server, on pipes or on one socket. */
Client *client_spawn(bool on_socket);

/* Starts and initializes one; `params` are members of the request's parameters. */
Client *client_start(const char *params);

/* Shuts it down and expects status 0, which also shows that no sanitizer has objected. */
void client_stop(Client *client);
int client_await_exit(Client *client);

void send_bytes(Client *client, const char *bytes);
void send_json(Client *client, const char *pattern, ...) PRINTF_LIKE(2, 3);

/* `params` are members of the parameters. With a path, these also name that document. */
void notify(Client *client, const char *method, const char *path, const char *params);
int ask(Client *client, const char *method, const char *path, const char *params);

const cJSON *next_message(Client *client);
const cJSON *await_response(Client *client, int id);
const cJSON *await_method(Client *client, const char *method);

/* Asks, and waits for the whole response. */
const cJSON *call(Client *client, const char *method, const char *path, const char *params);
const cJSON *result_at(Client *client, const char *method, const char *path, int line, int character);

/* Opens version 1. */
void open_text(Client *client, const char *path, const char *text);

/* `range` is "line:character-line:character", from 0; `text` is the inside of a JSON string. */
void edit(Client *client, const char *path, int version, const char *range, const char *text);

/* The next diagnostics for that version of the file; 0 stands for a file that is not open. */
const cJSON *await_diagnostics(Client *client, const char *path, int version);

/* "code line:character-line:character" for each error, with ", " between them. */
const char *errors_of(const cJSON *diagnostics);

const char *uri_for(const char *path);
const char *range_text(const cJSON *range);
/* The range at a path of each item, with blanks between them. */
const char *ranges_of(const cJSON *list, const char *path);
const char *range_member(const char *range);
const char *json_text(const cJSON *value);

#define expect_errors(client, path, version, expected)                                \
    do {                                                                              \
        const char *errors_ = errors_of(await_diagnostics(client, path, version));    \
        cr_assert_str_eq(errors_, expected, "got '%s', not '%s'", errors_, expected); \
    } while (0)

#endif
