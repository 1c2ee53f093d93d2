#include "tests/lsp/client.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

LspSuite(lsp_protocol);

static int error_of(const cJSON *response)
{
    cr_assert(json_get(response, "error.code"), "%s", json_text(response));
    return json_get(response, "error.code")->valueint;
}

Test(lsp_protocol, requests_are_refused_outside_the_session)
{
    Client *client = client_spawn(false);
    cr_assert_eq(error_of(call(client, "textDocument/hover", NULL, "")), -32002);
    cr_assert_str_eq(json_string(call(client, "initialize", NULL, ""), "result.serverInfo.name"), "tickwise");
    cr_assert_eq(error_of(call(client, "initialize", NULL, "")), -32600);
    call(client, "shutdown", NULL, "");
    cr_assert_eq(error_of(call(client, "textDocument/hover", NULL, "")), -32600);
    notify(client, "exit", NULL, "");
    cr_assert_eq(client_await_exit(client), 0);
}

Test(lsp_protocol, a_malformed_message_gets_an_error_and_the_server_goes_on)
{
    static const struct {
        const char *json;
        int error;
    } MESSAGES[] = {{"{'id':1,", -32700},
                    {"", -32700},
                    {"{'id':1,'method':'shutdown'} and more", -32700},
                    {"[]", -32600},
                    {"{'id':1,'method':7}", -32600},
                    {"{'id':{},'method':'shutdown'}", -32600},
                    {"{'id':'a','method':'dance'}", -32601},
                    {"{'id':1,'method':'textDocument/hover','params':[1]}", -32602},
                    {"{'id':1,'method':'workspace/executeCommand'}", -32602}};
    Client *client = client_start("");
    for (size_t i = 0; i < COUNT_OF(MESSAGES); i++) {
        send_json(client, "%s", MESSAGES[i].json);
        cr_assert_eq(error_of(next_message(client)), MESSAGES[i].error, "%s", MESSAGES[i].json);
    }
    send_bytes(client, "Content-Length: -5\r\n\r\n{\"stray\": \"body\"}");
    cr_assert_eq(error_of(next_message(client)), -32700);
    open_text(client, "a.sctx", CONFLICT_CHART);
    expect_errors(client, "a.sctx", 1, "write-conflict 3:31-3:36");
    cr_assert_eq(error_of(call(client, "textDocument/hover", "a.sctx", "'position':{'line':-1}")), -32602);
    client_stop(client);
}

Test(lsp_protocol, a_message_may_come_byte_by_byte_with_further_headers)
{
    Client *client = client_start("");
    for (const char *at = "content-length:27\r\nContent-Type: x\r\n\r\n{\"id\":9,\"method\":\"unknown\"}";
         *at; at++)
        send_bytes(client, (char[]){*at, '\0'});
    cr_assert_eq(error_of(await_response(client, 9)), -32601);
    client_stop(client);
}

Test(lsp_protocol, an_absurd_length_is_refused_at_once)
{
    Client *client = client_start("");
    send_bytes(client, "Content-Length: 99999999999999999999999\r\n\r\n");
    cr_assert_eq(error_of(next_message(client)), -32700);
    fclose(client->to_server);
    cr_assert_eq(client_await_exit(client), 1);
}

Test(lsp_protocol, it_works_on_a_socket)
{
    Client *client = client_spawn(true);
    call(client, "initialize", NULL, "");
    open_text(client, "a.sctx", CONFLICT_CHART);
    expect_errors(client, "a.sctx", 1, "write-conflict 3:31-3:36");
    client_stop(client);
}

Test(lsp_protocol, it_works_on_files)
{
    put_file("in", "Content-Length: 30\r\n\r\n{\"id\":1,\"method\":\"initialize\"}"
                   "Content-Length: 28\r\n\r\n{\"id\":2,\"method\":\"shutdown\"}");
    Outcome outcome = shell("tickwise lsp <in");
    expect_status(outcome, 0);
    expect_part(outcome.out, "Content-Length: 38\r\n\r\n{\"jsonrpc\":\"2.0\",\"id\":2,\"result\":null}");
}

Test(lsp_protocol, it_ends_when_its_input_is_cut_off)
{
    Client *client = client_start("");
    open_text(client, "a.sctx", CONFLICT_CHART);
    send_bytes(client, "Content-Length: 100\r\n\r\n{\"id\":");
    fclose(client->to_server);
    cr_assert_eq(client_await_exit(client), 1);
}

Test(lsp_protocol, it_ends_when_its_output_is_closed)
{
    Client *client = client_start("");
    fclose(client->from_server);
    ask(client, "dance", NULL, "");
    cr_assert_eq(client_await_exit(client), 1);
}

Test(lsp_protocol, it_ends_although_the_client_has_stopped_reading)
{
    Client *client = client_start("");
    for (int i = 0; i < 3000; i++)
        ask(client, "dance", NULL, "");
    notify(client, "exit", NULL, "");
    cr_assert_eq(client_await_exit(client), 1);
}

Test(lsp_protocol, it_ends_with_the_editors_process)
{
    pid_t editor = fork();
    if (editor == 0) {
        execlp("sleep", "sleep", "120", (char *)NULL);
        _exit(127);
    }
    cr_assert_gt(editor, 0);
    Client *client = client_start(arena_printf(test_arena(), "'processId':%d", (int)editor));
    kill(editor, SIGKILL);
    waitpid(editor, NULL, 0);
    cr_assert_eq(client_await_exit(client), 1);
}
