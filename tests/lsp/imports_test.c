#include "tests/lsp/client.h"

LspSuite(lsp_imports);

static const char TOP[] = "import \"lib/part\"\nscchart Top { initial state S is Part }\n";
static const char PART[] = "scchart Part {\n  initial state S go to S\n}\n";
static const char BROKEN_PART[] = "scchart Part {\n  initial state S go to T\n}\n";

static void tell_of_change(Client *client, const char *path)
{
    notify(client, "workspace/didChangeWatchedFiles", NULL,
           arena_printf(test_arena(), "'changes':[{'uri':'%s','type':2}]", uri_for(path)));
}

Test(lsp_imports, an_error_in_a_closed_import_is_shown_there_until_the_importer_closes)
{
    put_file("lib/part.sctx", BROKEN_PART);
    Client *client = client_start("");
    open_text(client, "top.sctx", TOP);
    expect_errors(client, "lib/part.sctx", 0, "unknown-name 1:24-1:25");
    const cJSON *notes = await_diagnostics(client, "top.sctx", 1);
    cr_assert_eq(cJSON_GetArraySize(notes), 1);
    cr_assert_eq(json_get(json_first(notes), "range.start.line")->valueint, 0);
    notify(client, "textDocument/didClose", "top.sctx", "");
    expect_errors(client, "lib/part.sctx", 0, "");
    client_stop(client);
}

Test(lsp_imports, an_unsaved_edit_rechecks_importers_and_closing_goes_back_to_the_disk)
{
    put_file("lib/part.sctx", PART);
    Client *client = client_start("");
    open_text(client, "lib/part.sctx", PART);
    open_text(client, "top.sctx", TOP);
    expect_errors(client, "top.sctx", 1, "");
    edit(client, "lib/part.sctx", 2, "0:8-0:12", "Other");
    expect_errors(client, "top.sctx", 1, "unknown-name 1:33-1:37");
    notify(client, "textDocument/didClose", "lib/part.sctx", "");
    expect_errors(client, "top.sctx", 1, "");
    client_stop(client);
}

Test(lsp_imports, an_error_that_two_analyses_find_is_shown_once)
{
    Client *client = client_start("");
    open_text(client, "lib/part.sctx", BROKEN_PART);
    expect_errors(client, "lib/part.sctx", 1, "unknown-name 1:24-1:25");
    open_text(client, "top.sctx", TOP);
    expect_errors(client, "lib/part.sctx", 1, "unknown-name 1:24-1:25");
    client_stop(client);
}

Test(lsp_imports, a_file_that_comes_or_changes_on_disk_rechecks_importers)
{
    Client *client =
        client_start("'capabilities':{'workspace':{'didChangeWatchedFiles':{'dynamicRegistration':true}}}");
    expect_part(json_text(await_method(client, "client/registerCapability")), "**/*.sctx");
    open_text(client, "top.sctx", "import \"lib/*\"\nscchart Top { initial state S is Part }\n");
    cr_assert_str_not_empty(errors_of(await_diagnostics(client, "top.sctx", 1)));
    put_file("lib/part.sctx", PART);
    tell_of_change(client, "lib/part.sctx");
    expect_errors(client, "top.sctx", 1, "");
    put_file("lib/part.sctx", BROKEN_PART);
    tell_of_change(client, "lib/part.sctx");
    expect_errors(client, "lib/part.sctx", 0, "unknown-name 1:24-1:25");
    client_stop(client);
}
