#include "tests/lsp/client.h"

LspSuite(lsp_counterpart);

static const char CHART[] = "scchart A {\n"
                            "  input bool go_\n"
                            "  output int n\n"
                            "  initial state S\n"
                            "    /* é */ if go_ do n += 3 go to S\n"
                            "}\n";

static const char *problem_at(Client *client, const char *path)
{
    return json_string(call(client, "tickwise/counterpart", path, "'position':{'line':4,'character':23}"),
                       "error.message");
}

Test(lsp_counterpart, leads_from_a_statement_to_its_wires_and_back)
{
    Client *client = client_start("");
    put_file("a.sctx", CHART);
    open_text(client, "a.sctx", CHART);
    expect_part(problem_at(client, "a.sctx"), "generate Verilog or VHDL first");
    expect_status(shell("tickwise gen --target verilog a.sctx"), 0);

    const cJSON *wire = json_first(result_at(client, "tickwise/counterpart", "a.sctx", 4, 23));
    cr_assert_str_eq(json_string(wire, "uri"), uri_for("A.v"));
    int line = json_get(read_json(json_text(wire)), "range.start.line")->valueint;
    expect_part(shell(arena_printf(test_arena(), "sed -n %dp A.v", line + 1)).out, "wire do_n_plus_3 = ");
    cr_assert_str_eq(ranges_of(result_at(client, "tickwise/counterpart", "A.v", line, 0), "range"),
                     "4:22-4:28");
    cr_assert_null(json_first(result_at(client, "tickwise/counterpart", "A.v", 0, 0)));

    edit(client, "a.sctx", 2, "4:0-4:0", "  ");
    expect_part(problem_at(client, "a.sctx"), "has changed since A.v was generated");
    expect_part(problem_at(client, "other.v"), "no module with a map");
    client_stop(client);
}
