#include "tests/lsp/client.h"

LspSuite(lsp_formatting);

static const char CHART[] = "scchart A {\n"
                            "initial state S {\n"
                            "entry do s=\"😀\" ;x\n"
                            "}\n"
                            "go to S\n"
                            "    \n"
                            "}\n";

static const char TWO_BLANKS[] = "'options':{'tabSize':2,'insertSpaces':true}";

/* Each edit as its range and, in brackets, its text. */
static const char *edits_of(const char *text, const char *method, const char *options, const char *more)
{
    Client *client = client_start("");
    open_text(client, "a.sctx", text);
    const cJSON *response = call(client, arena_printf(test_arena(), "textDocument/%s", method), "a.sctx",
                                 arena_printf(test_arena(), "%s%s%s", options, *more ? "," : "", more));
    cr_assert(json_get(response, "result"), "%s", json_text(response));
    Text edits = {.arena = test_arena()};
    json_each (edit, json_get(response, "result"))
        text_printf(&edits, "%s[%s] ", range_text(json_get(edit, "range")), json_string(edit, "newText"));
    client_stop(client);
    return text_string(&edits);
}

static void expect_edits(const char *edits, const char *expected)
{
    cr_assert_str_eq(edits, expected, "got '%s', not '%s'", edits, expected);
}

Test(lsp_formatting, edits_replace_only_the_white_space_that_differs)
{
    expect_edits(edits_of(CHART, "formatting", TWO_BLANKS, ""),
                 "1:0-1:0[  ] 2:0-2:0[    ] 2:10-2:10[ ] 2:11-2:11[ ] 2:15-2:16[] 2:17-2:17[ ] 3:0-3:0[  ] "
                 "4:0-4:0[    ] 5:0-6:0[] ");
}

Test(lsp_formatting, the_editors_tab_size_and_tabs_apply)
{
    static const char TEXT[] = "scchart A {\n  int x\n}\n";
    expect_edits(edits_of(TEXT, "formatting", "'options':{'tabSize':3,'insertSpaces':true}", ""),
                 "1:2-1:2[ ] ");
    expect_edits(edits_of(TEXT, "formatting", "'options':{'tabSize':8,'insertSpaces':false}", ""),
                 "1:0-1:2[\t] ");
    expect_edits(edits_of(TEXT, "formatting", "'options':{'tabSize':0}", ""), "");
}

Test(lsp_formatting, a_range_formats_the_lines_that_it_touches)
{
    expect_edits(edits_of(CHART, "rangeFormatting", TWO_BLANKS, range_member("3:1-5:0")),
                 "3:0-3:0[  ] 4:0-4:0[    ] ");
}

Test(lsp_formatting, a_typed_brace_formats_its_block)
{
    expect_edits(edits_of("scchart A {\nint x\nstate S {\nint y\n}\n}", "onTypeFormatting", TWO_BLANKS,
                          "'ch':'}','position':{'line':4,'character':1}"),
                 "2:0-2:0[  ] 3:0-3:0[    ] 4:0-4:0[  ] ");
}

Test(lsp_formatting, a_new_line_formats_the_one_above_and_keeps_the_cursors_indentation)
{
    expect_edits(
        edits_of(CHART, "onTypeFormatting", TWO_BLANKS, "'ch':'\\n','position':{'line':5,'character':4}"),
        "4:0-4:0[    ] ");
}

Test(lsp_formatting, a_syntax_error_gives_no_edits_and_a_message)
{
    Client *client = client_start("");
    open_text(client, "a.sctx", "scchart A {\ninitial state S\ngo S\n}\n");
    cr_assert(
        cJSON_IsNull(json_get(call(client, "textDocument/formatting", "a.sctx", TWO_BLANKS), "result")));
    expect_part(json_string(await_method(client, "window/showMessage"), "message"),
                "syntax errors (line 3: ");
    client_stop(client);
}
