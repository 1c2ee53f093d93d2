#include "analysis/logic/window.h"

static void add_leaf(Window *window, Lit lit)
{
    for (uint32_t i = 0; i < window->leaf_count; i++)
        if (window->leaves[i] == lit_node(lit))
            return;
    if (lit_node(lit))
        window->leaves[window->leaf_count++] = lit_node(lit);
}

Window window_open(Lit a, Lit b)
{
    Window window = {0};
    add_leaf(&window, a);
    add_leaf(&window, b);
    return window;
}

bool window_widen(Window *window, const Aig *aig)
{
    uint32_t *latest = NULL;
    for (uint32_t *leaf = window->leaves; leaf < window->leaves + window->leaf_count; leaf++)
        if ((!latest || *leaf > *latest) && aig->nodes.items[*leaf].kind == AIG_GATE)
            latest = leaf;
    if (!latest || window->gate_count == WINDOW_GATES || window->leaf_count == WINDOW_LEAVES)
        return false;
    const AigNode *gate = &aig->nodes.items[*latest];
    window->gates[window->gate_count++] = *latest;
    *latest = window->leaves[--window->leaf_count];
    add_leaf(window, gate->left);
    add_leaf(window, gate->right);
    return true;
}

Window window_widest(const Aig *aig, Lit a, Lit b)
{
    Window window = window_open(a, b);
    Window widest = window;
    while (window_widen(&window, aig))
        if (window.leaf_count <= WINDOW_TABLE_LEAVES)
            widest = window;
    return widest;
}

void window_evaluate(const Window *window, const Aig *aig, uint64_t *tables)
{
    static const uint64_t VARIABLES[WINDOW_TABLE_LEAVES] = {0xAAAAAAAAAAAAAAAAU, 0xCCCCCCCCCCCCCCCCU,
                                                            0xF0F0F0F0F0F0F0F0U, 0xFF00FF00FF00FF00U,
                                                            0xFFFF0000FFFF0000U, 0xFFFFFFFF00000000U};
    tables[0] = 0;
    for (uint32_t i = 0; i < window->leaf_count; i++)
        tables[window->leaves[i]] = VARIABLES[i];
    for (uint32_t i = window->gate_count; i--;) {
        const AigNode *gate = &aig->nodes.items[window->gates[i]];
        tables[window->gates[i]] = lit_value(tables, gate->left) & lit_value(tables, gate->right);
    }
}
