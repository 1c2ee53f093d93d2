#include "server/io/json.h"
#include "tests/lsp/client.h"

LspSuite(lsp_verdict);

static const cJSON *verdict_on(Client *client, const char *path, const char *text)
{
    open_text(client, path, text);
    return json_get(call(client, "tickwise/verdict", path, ""), "result");
}

Test(lsp_verdict, gives_a_reason_only_for_a_rejection)
{
    Client *client = client_start("");
    const cJSON *conflict = verdict_on(client, "conflict.sctx", CONFLICT_CHART);
    cr_assert_str_eq(json_string(conflict, "verdict"), "reject");
    cr_assert_str_eq(json_string(conflict, "reason"), "causality");
    cr_assert_str_eq(json_text(verdict_on(client, "fine.sctx", "scchart A { initial state S }")),
                     "{\"verdict\":\"accept\"}");
    client_stop(client);
}

Test(lsp_verdict, an_error_in_an_imported_file_counts)
{
    Client *client = client_start("");
    open_text(client, "part.sctx", "scchart Part { initial state S go to Nowhere }");
    const cJSON *whole =
        verdict_on(client, "whole.sctx", "import \"part\"\nscchart Whole { initial state S is Part }");
    cr_assert_str_eq(json_string(whole, "reason"), "invalid");
    client_stop(client);
}
