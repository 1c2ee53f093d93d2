#include "tests/lsp/client.h"

LspSuite(lsp_fixes);

static const cJSON *fixes_at(Client *client, const char *path, const char *range)
{
    const char *params =
        arena_printf(test_arena(), "%s,'context':{'only':['quickfix']}", range_member(range));
    return json_get(call(client, "textDocument/codeAction", path, params), "result");
}

static const cJSON *edits_of(const cJSON *action, const char *path)
{
    return cJSON_GetObjectItem(json_get(action, "edit.changes"), uri_for(path));
}

Test(lsp_fixes, any_operation_of_a_conflict_offers_fixes_that_mend_it)
{
    Client *client = client_start("");
    open_text(client, "a.sctx", CONFLICT_CHART);
    const cJSON *action = json_first(fixes_at(client, "a.sctx", "6:33-6:33"));
    expect_part(json_string(action, "title"), "Give 'x' one owner");
    cr_assert_not(json_is_true(action, "isPreferred"));
    cr_assert_str_eq(json_string(json_first(json_get(action, "diagnostics")), "code"), "write-conflict");
    const cJSON *edits = edits_of(action, "a.sctx");
    int version = 1;
    for (int i = cJSON_GetArraySize(edits); i--;) {
        const cJSON *change = cJSON_GetArrayItem(edits, i);
        const char *quoted = json_text(json_get(change, "newText"));
        edit(client, "a.sctx", ++version, range_text(json_get(change, "range")),
             arena_string(test_arena(), quoted + 1, strlen(quoted) - 2));
    }
    expect_errors(client, "a.sctx", version, "");
    client_stop(client);
}

Test(lsp_fixes, an_error_that_only_an_importer_finds_is_mended_in_the_unsaved_import)
{
    Client *client = client_start("");
    open_text(client, "lib.sctx",
              "scchart First { initial state S }\nscchart Lib { initial state S immediate go to S }");
    open_text(client, "a.sctx", "import \"lib\"\nscchart A { initial state S is Lib }");
    await_diagnostics(client, "a.sctx", 1);
    const cJSON *action = json_first(fixes_at(client, "lib.sctx", "1:32-1:32"));
    cr_assert(json_is_true(action, "isPreferred"));
    cr_assert_str_eq(range_text(json_get(json_first(edits_of(action, "lib.sctx")), "range")), "1:30-1:40");
    client_stop(client);
}

Test(lsp_fixes, they_stay_on_offer_once_the_error_is_shown_to_happen)
{
    Client *client = client_start("");
    open_text(client, "a.sctx", CONFLICT_CHART);
    while (!json_get(json_first(await_diagnostics(client, "a.sctx", 1)), "data.witness"))
        continue;
    expect_part(json_string(json_first(fixes_at(client, "a.sctx", "6:33-6:33")), "title"),
                "Give 'x' one owner");
    client_stop(client);
}
