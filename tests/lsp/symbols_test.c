#include "tests/lsp/client.h"

LspSuite(lsp_symbols);

static const char TANK[] = "scchart Tank {\n"
                           "  /** In *litres*. */\n"
                           "  output int level\n"
                           "  input bool fill\n"
                           "  region Pump {\n"
                           "    initial state Off\n"
                           "      if fill do level = 1 go to On\n"
                           "      if level > 9 go to On\n"
                           "    state On\n"
                           "  }\n"
                           "}\n";

static Client *start_with(const char *params, const char *text)
{
    Client *client = client_start(params);
    open_text(client, "a.sctx", text);
    return client;
}

static const cJSON *result_of(Client *client, const char *method, const char *params)
{
    return json_get(call(client, method, "a.sctx", params), "result");
}

Test(lsp_symbols, hover_definition_and_highlights_of_a_name)
{
    Client *client =
        start_with("'capabilities':{'textDocument':{'hover':{'contentFormat':['markdown']}}}", TANK);
    cr_assert_str_eq(
        json_string(result_at(client, "textDocument/hover", "a.sctx", 7, 10), "contents.value"),
        "```sctx\noutput int level\n```\n\nIn \\*litres\\*.\n\nWritten by `Pump`\n\nRead by `Pump`");
    cr_assert_str_eq(ranges_of(result_at(client, "textDocument/definition", "a.sctx", 6, 35), "range"),
                     "8:10-8:12");
    const cJSON *highlights = result_at(client, "textDocument/documentHighlight", "a.sctx", 2, 14);
    cr_assert_str_eq(ranges_of(highlights, "range"), "2:13-2:18 6:17-6:22 7:9-7:14");
    cr_assert_eq(json_get(cJSON_GetArrayItem(highlights, 1), "kind")->valueint, 3);
    cr_assert_eq(json_get(cJSON_GetArrayItem(highlights, 2), "kind")->valueint, 2);
    client_stop(client);
}

Test(lsp_symbols, completion_and_signatures_follow_an_edit)
{
    Client *client = start_with(
        "'capabilities':{'textDocument':{'completion':{'completionItem':{'snippetSupport':true}}}}", TANK);
    await_diagnostics(client, "a.sctx", 1);
    edit(client, "a.sctx", 2, "8:12-8:12", " if le");
    const cJSON *items = json_get(result_at(client, "textDocument/completion", "a.sctx", 8, 18), "items");
    cr_assert_str_eq(json_string(items->child, "detail"), "output int level");
    edit(client, "a.sctx", 3, "8:13-8:18", "is Tank(a, ");
    const cJSON *help = result_at(client, "textDocument/signatureHelp", "a.sctx", 8, 24);
    expect_part(json_text(help), "Tank(output int level, input bool fill)");
    cr_assert_eq(json_get(help, "activeParameter")->valueint, 1);
    expect_part(json_text(result_at(client, "textDocument/completion", "a.sctx", 4, 2)), "region ${1:Name}");
    client_stop(client);
}

Test(lsp_symbols, the_structure_of_a_document)
{
    Client *client = start_with(
        "'capabilities':{'textDocument':{'documentSymbol':{'hierarchicalDocumentSymbolSupport':true}}}",
        TANK);
    const cJSON *chart = result_of(client, "textDocument/documentSymbol", "")->child;
    const cJSON *pump = cJSON_GetArrayItem(json_get(chart, "children"), 2);
    cr_assert_str_eq(ranges_of(json_get(pump, "children"), "range"), "5:4-7:27 8:4-8:12");
    cr_assert_str_eq(json_text(result_of(client, "textDocument/foldingRange", "")),
                     "[{\"startLine\":0,\"endLine\":9},{\"startLine\":4,\"endLine\":8},"
                     "{\"startLine\":5,\"endLine\":7}]");
    const cJSON *selections =
        result_of(client, "textDocument/selectionRange", "'positions':[{'line':7,'character':9}]");
    cr_assert_str_eq(ranges_of(selections, "parent.range"), "7:9-7:18");
    client_stop(client);
}

Test(lsp_symbols, tokens_hints_and_lenses)
{
    Client *client = start_with("", TANK);
    cr_assert_str_eq(
        json_text(result_of(client, "textDocument/semanticTokens/range", range_member("6:0-7:0"))),
        "{\"data\":[6,9,4,6,20,0,8,5,6,34,0,16,2,3,0]}");
    cr_assert_eq(
        cJSON_GetArraySize(json_get(result_of(client, "textDocument/semanticTokens/full", ""), "data")),
        11 * 5);
    const cJSON *hints = result_of(client, "textDocument/inlayHint", range_member("7:0-11:0"));
    cr_assert_eq(cJSON_GetArraySize(hints), 1);
    expect_part(json_text(hints), "{\"line\":7,\"character\":6},\"label\":\"2:\"");
    const cJSON *lenses = result_of(client, "textDocument/codeLens", "");
    cr_assert_str_eq(json_string(lenses->child, "command.title"), "Accepted");
    cr_assert_str_eq(json_string(lenses->child->next, "command.command"), "tickwise.generate");
    client_stop(client);
}

Test(lsp_symbols, a_client_that_pulls_is_told_when_to_pull_again)
{
    Client *client = start_with("'capabilities':{'textDocument':{'diagnostic':{}},"
                                "'workspace':{'diagnostics':{'refreshSupport':true}}}",
                                CONFLICT_CHART);
    expect_part(errors_of(json_get(result_of(client, "textDocument/diagnostic", ""), "items")),
                "write-conflict");
    notify(client, "workspace/didChangeConfiguration", NULL,
           "'settings':{'severity':{'write-conflict':'off'}}");
    await_method(client, "workspace/diagnostic/refresh");
    cr_assert_str_eq(json_text(json_get(result_of(client, "textDocument/diagnostic", ""), "items")), "[]");
    client_stop(client);
}

Test(lsp_symbols, each_code_has_a_setting_for_its_severity)
{
    Client *client = start_with("'initializationOptions':{'severity':{'write-conflict':'hint','typo':'off'}}",
                                CONFLICT_CHART);
    expect_part(json_text(await_method(client, "window/showMessage")), "'typo' is no diagnostic's code");
    cr_assert_eq(json_get(await_diagnostics(client, "a.sctx", 1)->child, "severity")->valueint, 4);
    client_stop(client);
}

Test(lsp_symbols, a_block_at_the_top_of_a_file_folds)
{
    Client *client = client_start("");
    open_text(client, "a.argos", "main p(a)(o)\nprocess p(a)(o) {\n  controller { init S\n S {} }\n}\n");
    const cJSON *folds = json_get(call(client, "textDocument/foldingRange", "a.argos", ""), "result");
    expect_part(json_text(folds), "\"startLine\":1,");
    client_stop(client);
}
