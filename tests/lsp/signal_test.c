#include "tests/lsp/client.h"

LspSuite(lsp_signal);

Test(lsp_signal, the_lens_has_the_class_and_hover_the_clock)
{
    Client *client = client_start("");
    open_text(client, "p.sig",
              "process P = ( ? boolean a, b; ! event e; )\n(| e := when a | e ^= when b |);\n");
    expect_errors(client, "p.sig", 1, "");
    const char *lenses = json_text(call(client, "textDocument/codeLens", "p.sig", ""));
    expect_part(lenses, "Class polyendochronous: the trees of");
    expect_part(lenses, "Generate C with MPI");
    cr_expect(!strstr(lenses, "Java"));
    expect_part(json_text(result_at(client, "textDocument/hover", "p.sig", 1, 3)), "Shared clock: ");
    client_stop(client);
}
