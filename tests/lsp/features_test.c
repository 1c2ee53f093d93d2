#include "server/io/file.h"
#include "server/pages/pages.h"
#include "tests/lsp/client.h"

LspSuite(lsp_features);

static Client *start_with(const char *params, const char *text)
{
    Client *client = client_start(params);
    open_text(client, "a.sctx", text);
    await_diagnostics(client, "a.sctx", 1);
    return client;
}

static const cJSON *actions_at(Client *client, const char *range, const char *only)
{
    const char *params = arena_printf(test_arena(), "%s,'context':{'only':[%s]}", range_member(range), only);
    return json_get(call(client, "textDocument/codeAction", "a.sctx", params), "result");
}

static const cJSON *generate(Client *client, const char *path)
{
    return call(
        client, "workspace/executeCommand", NULL,
        arena_printf(test_arena(), "'command':'tickwise.generate','arguments':['%s','c']", uri_for(path)));
}

Test(lsp_features, hover_on_any_operation_gives_kielers_words_and_their_meaning)
{
    Client *client = start_with("'capabilities':{'textDocument':{'hover':{'contentFormat':['markdown']}}}",
                                CONFLICT_CHART);
    const char *shown =
        json_string(result_at(client, "textDocument/hover", "a.sctx", 6, 33), "contents.value");
    expect_part(shown, "KIELER says: `The SCG is NOT asc-schedulable!`");
    expect_part(shown, "\n2. line 7: ");
    cr_assert(page_of("write-conflict"));
    expect_part(shown, page_meaning(test_arena(), page_of("write-conflict")));
    cr_assert(cJSON_IsNull(result_at(client, "textDocument/hover", "a.sctx", 4, 0)));
    cr_assert(cJSON_IsNull(result_at(client, "textDocument/hover", "closed.sctx", 0, 0)));
    client_stop(client);
}

Test(lsp_features, the_users_text_is_not_read_as_markdown)
{
    Client *client = start_with("'capabilities':{'textDocument':{'hover':{'contentFormat':['markdown']}}}",
                                "import \"[a](b)<i>\"\nscchart A { initial state S }");
    expect_part(json_string(result_at(client, "textDocument/hover", "a.sctx", 0, 9), "contents.value"),
                "\\[a\\](b)\\<i\\>");
    client_stop(client);
}

Test(lsp_features, the_cycle_is_the_one_at_the_cursor_or_else_the_first)
{
    Client *client = start_with("", "scchart A { int x, y\n"
                                    "region { initial state S { entry do x = 1 } }\n"
                                    "region { initial state S { entry do x = 2 } }\n"
                                    "region { initial state S { entry do y = 1 } }\n"
                                    "region { initial state S { entry do y = 2 } } }");
    const cJSON *steps = json_get(result_at(client, "tickwise/cycle", "a.sctx", 4, 36), "relatedInformation");
    cr_assert_eq(cJSON_GetArraySize(steps), 2);
    cr_assert_str_eq(range_text(json_get(steps->child, "location.range")), "3:36-3:41");
    cr_assert_str_eq(range_text(json_get(result_at(client, "tickwise/cycle", "a.sctx", 0, 0), "range")),
                     "1:36-1:41");
    open_text(client, "b.sctx", "scchart B { initial state S go to Nowhere }");
    cr_assert(cJSON_IsNull(result_at(client, "tickwise/cycle", "b.sctx", 0, 36)));
    client_stop(client);
}

Test(lsp_features, one_operation_highlights_all)
{
    Client *client = start_with("", CONFLICT_CHART);
    const cJSON *highlights = result_at(client, "textDocument/documentHighlight", "a.sctx", 6, 31);
    cr_assert_eq(cJSON_GetArraySize(highlights), 2);
    cr_assert_str_eq(range_text(json_get(highlights->child, "range")), "3:31-3:36");
    cr_assert_str_eq(range_text(json_get(highlights->child->next, "range")), "6:31-6:36");
    client_stop(client);
}

Test(lsp_features, a_quick_fix_is_for_the_latest_text_and_mends_it)
{
    Client *client = start_with("", "scchart A { initial state Shut go to Shut }");
    edit(client, "a.sctx", 2, "0:37-0:41", "Shtu");
    const cJSON *action = json_first(actions_at(client, "0:38-0:38", "'quickfix'"));
    cr_assert_str_eq(json_string(action, "title"), "Write 'Shut'");
    const cJSON *change =
        json_first(cJSON_GetObjectItem(json_get(action, "edit.changes"), uri_for("a.sctx")));
    edit(client, "a.sctx", 3, range_text(json_get(change, "range")), json_string(change, "newText"));
    expect_errors(client, "a.sctx", 3, "");
    client_stop(client);
}

Test(lsp_features, generate_c_is_offered_for_an_accepted_chart_and_writes_the_unsaved_text)
{
    Client *client = start_with("'initializationOptions':{'outputFolder':'gen'}", CONFLICT_CHART);
    cr_assert_null(json_first(actions_at(client, "0:0-0:0", "'source'")));
    expect_part(json_string(generate(client, "a.sctx"), "error.message"), "a.sctx:4: ");
    edit(client, "a.sctx", 2, "6:35-6:36", "1");
    cr_assert_null(json_first(actions_at(client, "0:0-0:0", "'quickfix'")));
    const cJSON *action = json_first(actions_at(client, "0:0-0:0", ""));
    cr_assert_str_eq(json_string(action, "title"), "Generate C");
    const char *command = json_text(json_get(action, "command"));
    const cJSON *response = call(client, "workspace/executeCommand", NULL,
                                 arena_string(test_arena(), command + 1, strlen(command) - 2));
    cr_assert(json_lists(response, "result.files", uri_for("gen/Pair.c")));
    expect_part(json_string(await_method(client, "window/showMessage"), "message"), "Pair.c");
    Outcome outcome = shell("cc -c gen/Pair.c");
    expect_status(outcome, 0);
    client_stop(client);
}

Test(lsp_features, generating_never_replaces_a_file_of_the_users)
{
    put_file("Pair.c", "/* mine */\n");
    Client *client = start_with("", AGREEING_CHART);
    expect_part(json_string(generate(client, "a.sctx"), "error.message"),
                "Pair.c was not generated by Tickwise");
    cr_assert_str_eq(get_file("Pair.c"), "/* mine */\n");
    cr_assert_not(file_exists("Pair.h"));
    open_text(client, "untitled:1", AGREEING_CHART);
    expect_part(json_string(generate(client, "untitled:1"), "error.message"), "save the file first");
    client_stop(client);
}

Test(lsp_features, the_compiler_is_a_setting)
{
    Client *client = client_start("'initializationOptions':{'compiler':'priority'}");
    open_text(client, "a.sctx",
              "scchart Busy { int n\n initial state S immediate if n < 3 do n++ go to S }\n");
    expect_errors(client, "a.sctx", 1, "");
    notify(client, "workspace/didChangeConfiguration", NULL,
           "'settings':{'tickwise':{'compiler':'netlist'}}");
    expect_part(errors_of(await_diagnostics(client, "a.sctx", 1)), "immediate-loop");
    notify(client, "workspace/didChangeConfiguration", NULL, "'settings':{'tickwise':{'compiler':'fast'}}");
    expect_part(json_string(await_method(client, "window/showMessage"), "message"), "not 'fast'");
    client_stop(client);
}

Test(lsp_features, a_brief_hover_leaves_out_what_the_diagnostic_says)
{
    Client *client = start_with("'initializationOptions':{'briefHover':true}", CONFLICT_CHART);
    const char *own = json_string(result_at(client, "textDocument/hover", "a.sctx", 3, 33), "contents.value");
    expect_part(own, "KIELER says");
    cr_assert_null(strstr(own, "line 7"), "%s", own);
    expect_part(json_string(result_at(client, "textDocument/hover", "a.sctx", 6, 33), "contents.value"),
                "line 7");
    client_stop(client);
}
