#include "tests/lsp/client.h"

LspSuite(lsp_workspace);

static const char LAMP[] = "scchart Lamp { input bool on initial state S if on go to S }";
static const char HALL[] = "import \"../lamp\"\nscchart Hall { input bool on initial state S is Lamp }";

static Client *start_in_workspace(void)
{
    put_file("rooms/hall.sctx", HALL);
    put_file(".hidden/hall.sctx", HALL);
    put_file("lamp.sctx", LAMP);
    Client *client = client_start(arena_printf(test_arena(), "'rootUri':'%s'", uri_for("")));
    open_text(client, "lamp.sctx", LAMP);
    return client;
}

static const cJSON *rename_in_lamp(Client *client, int character, const char *name)
{
    return call(
        client, "textDocument/rename", "lamp.sctx",
        arena_printf(test_arena(), "'position':{'line':0,'character':%d},'newName':'%s'", character, name));
}

Test(lsp_workspace, rename_and_references_reach_importers_that_are_not_open)
{
    Client *client = start_in_workspace();
    cr_assert_str_eq(range_text(result_at(client, "textDocument/prepareRename", "lamp.sctx", 0, 27)),
                     "0:26-0:28");
    const cJSON *changes = json_get(rename_in_lamp(client, 27, "lit"), "result.changes");
    cr_assert_eq(cJSON_GetArraySize(changes), 2);
    const cJSON *edits = cJSON_GetObjectItemCaseSensitive(changes, uri_for("rooms/hall.sctx"));
    cr_assert_str_eq(ranges_of(edits, "range"), "1:52-1:52");
    cr_assert_str_eq(json_string(edits->child, "newText"), "(on to lit)");
    expect_part(json_string(rename_in_lamp(client, 9, "Hall"), "error.message"), "line 2 of hall.sctx");
    const cJSON *references =
        call(client, "textDocument/references", "lamp.sctx",
             "'position':{'line':0,'character':9},'context':{'includeDeclaration':true}");
    cr_assert_str_eq(ranges_of(json_get(references, "result"), "range"), "0:8-0:12 1:48-1:52");
    client_stop(client);
}

Test(lsp_workspace, the_workspace_is_searched_and_imports_lead_to_their_files)
{
    Client *client = start_in_workspace();
    const cJSON *found = json_get(call(client, "workspace/symbol", NULL, "'query':'hll'"), "result");
    cr_assert_eq(cJSON_GetArraySize(found), 1);
    cr_assert_str_eq(json_string(found->child, "location.uri"), uri_for("rooms/hall.sctx"));
    open_text(client, "rooms/hall.sctx", HALL);
    cr_assert_str_eq(
        json_string(result_at(client, "textDocument/definition", "rooms/hall.sctx", 0, 9)->child, "uri"),
        uri_for("lamp.sctx"));
    client_stop(client);
}
