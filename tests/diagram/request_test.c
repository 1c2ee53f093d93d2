#include "tests/lsp/client.h"

LspSuite(diagram_request);

static const char DOOR[] = "scchart Door {\n"
                           "  input bool push\n"
                           "  initial state Shut\n"
                           "  if push go to Open\n"
                           "  state Open { initial state Ajar if push go to Wide state Wide }\n"
                           "}\n";

static const cJSON *diagram(Client *client, const char *params)
{
    return json_get(call(client, "tickwise/diagram", "a.sctx", params), "result");
}

static const cJSON *element(const cJSON *result, const char *id)
{
    json_each (item, json_get(result, "elements"))
        if (strcmp(json_string(item, "id"), id) == 0)
            return item;
    return NULL;
}

static Client *start_with_script(const char *script, const char *text)
{
    put_file("layout", script);
    Client *client = client_start("'initializationOptions':{'dotCommand':['sh','layout'],'dotSeconds':100}");
    open_text(client, "a.sctx", text);
    return client;
}

Test(diagram_request, ids_and_layout_outlast_an_edit_that_moves_the_text)
{
    Client *client = start_with_script("echo run >> runs; exec dot \"$@\"", DOOR);
    const cJSON *before = element(diagram(client, "'theme':'light'"), "/Door//Shut>Open");
    cr_assert_str_eq(range_text(json_get(before, "range")), "3:2-3:20");
    cr_assert_str_eq(json_string(before, "parent"), "/Door/");
    edit(client, "a.sctx", 2, "1:0-1:0", "\\n");
    const cJSON *result = diagram(client, "'theme':'dark'");
    const cJSON *after = element(result, "/Door//Shut>Open");
    cr_assert_eq(json_get(result, "version")->valueint, 2);
    cr_assert_str_eq(range_text(json_get(after, "range")), "4:2-4:20");
    cr_assert(cJSON_Compare(json_get(before, "bounds"), json_get(after, "bounds"), true));
    cr_assert_null(json_get(result, "notice"));
    cr_assert_str_eq(get_file("runs"), "run\n");
    client_stop(client);
}

Test(diagram_request, folds_and_lights_by_id)
{
    Client *client = start_with_script("exec dot \"$@\"", DOOR);
    const cJSON *result = diagram(client, "'fold':['/Door//Open',7],'active':['/Door//Shut']");
    cr_assert(json_is_true(element(result, "/Door//Open"), "folded"));
    cr_assert_null(element(result, "/Door//Open//Ajar"));
    expect_part(json_string(result, "svg"), "class=\"state active\" data-id=\"/Door//Shut\"");
    client_stop(client);
}

Test(diagram_request, draws_the_cycle_that_is_asked_for)
{
    Client *client = start_with_script("exec dot \"$@\"", CONFLICT_CHART);
    expect_part(json_string(diagram(client, "'cycle':{'line':6,'character':33}"), "svg"), "data-step=\"2\"");
    cr_assert_null(
        strstr(json_string(diagram(client, "'cycle':{'line':0,'character':0}"), "svg"), "data-step"));
    cr_assert_null(strstr(json_string(diagram(client, "'cycle':false"), "svg"), "data-step"));
    client_stop(client);
}

Test(diagram_request, a_stuck_layout_holds_up_nothing_and_can_be_cancelled)
{
    Client *client = start_with_script("exec sleep 1000", DOOR);
    int id = ask(client, "tickwise/diagram", "a.sctx", "'theme':'light'");
    edit(client, "a.sctx", 2, "1:0-1:0", "\\n");
    expect_errors(client, "a.sctx", 2, "");
    notify(client, "$/cancelRequest", NULL, arena_printf(test_arena(), "'id':%d", id));
    cr_assert_eq(json_get(await_response(client, id), "error.code")->valueint, -32800);
    notify(client, "workspace/didChangeConfiguration", NULL, "'settings':{'dotSeconds':0.05}");
    expect_part(json_string(diagram(client, "'theme':'light'"), "notice"), "did not finish");
    client_stop(client);
}
