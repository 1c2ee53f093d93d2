/* The cost model. It counts instructions for a processor that predicts branches, where a wrong guess costs as
 * much as some sixty of them. Which branches it guesses depends on the inputs, so each is charged a share of
 * that. */
#include "analysis/netlist/tables/plan.h"

#include "analysis/netlist/postorder.h"
#include <math.h>
enum {
    COST_OF_GUESS = 14, /* for each test of data and each switch */
    COST_OF_NODE = 3,
    COST_OF_FOLDING = 6,
    COST_OF_WAITING_FOR_FOLD = 30, /* in a brief tick */
    COST_OF_SECOND_LOAD = 2,
    COST_OF_WAITING_FOR_LOAD = 24,
    COST_OF_DIVISION = 10,
    BYTES_PER_COST = 256, /* tables take room in the cache */
    BYTES_PER_SIZE = 18,  /* that tables may take; branches take about six */
    BYTES_FOR_ANY_SECTION = 256,
    MOST_ENTRIES = INT16_MAX
};

static double term_cost(const NetTerm *term)
{
    if (term->kind != TERM_OPERATOR)
        return term->kind != TERM_INT;
    double cost = term->op == OP_DIVIDE || term->op == OP_MODULO ? COST_OF_DIVISION : term->op != OP_MULTIPLY;
    vec_each (operand, term->operands)
        cost += term_cost(operand);
    return cost;
}

static uint64_t column_bytes(const int32_t *cells, uint32_t count)
{
    return (uint64_t)count * bytes_for_extent(extent_of(cells, count));
}

static uint64_t table_bytes(const Plan *plan)
{
    uint64_t bytes = plan->by_step.count ? column_bytes(plan->steps, plan->entry_count) : 0;
    vec_each (column, plan->by_entry)
        bytes += column_bytes(column.cells, plan->entry_count);
    vec_each (column, plan->by_step)
        bytes += column_bytes(column.cells, plan->step_count);
    return bytes;
}

/* The leaves that some entry leads to. */
typedef struct {
    Leaves leaves;
    Indices of_entry;
} Rows;

static Rows find_rows(Arena *arena, const Section *section, const Indexing *indexing)
{
    Rows rows = {0};
    uint32_t *row_of_leaf = indices_none(arena, section->leaf_count);
    vec_each (tree, section->trees)
        for (uint32_t index = 0; index < 1U << indexing->width; index++) {
            const Decision *leaf = leaf_at(indexing, tree, index);
            if (row_of_leaf[leaf->leaf] == NO_INDEX) {
                row_of_leaf[leaf->leaf] = rows.leaves.count;
                vec_push(arena, &rows.leaves, leaf);
            }
            vec_push(arena, &rows.of_entry, row_of_leaf[leaf->leaf]);
        }
    return rows;
}

static double size_cost(uint64_t bytes)
{
    return (double)bytes / BYTES_PER_COST;
}

static uint64_t entry_count(const Section *section, const Indexing *indexing)
{
    return (uint64_t)section->trees.count << indexing->width;
}

static double index_cost(const Reasoner *reasoner, const Section *section, const Plan *plan)
{
    double folding =
        COST_OF_FOLDING + (reasoner->compilation->program->is_brief ? COST_OF_WAITING_FOR_FOLD : 0);
    return (plan->bits ? term_cost(plan->bits) : 0) + 2.0 * (section->fused ? 1 : section->keys.count) +
           (plan->indexing.lane_count > 1 ? folding : 0);
}

static bool choose_indexing(const Explorer *explorer, const Section *section, uint64_t room, Plan *plan)
{
    const Reasoner *reasoner = &explorer->reasoner;
    double least = INFINITY;

    for (int way = 0; way < 4; way++) {
        Plan other = {0};
        if (!index_conditions(explorer, section, way & 1, way & 2, &other.indexing))
            continue;
        uint64_t entries = entry_count(section, &other.indexing);
        other.bits = atom_bits(reasoner, section->facts, &other.indexing);
        double cost = index_cost(reasoner, section, &other) + size_cost(entries);
        if (entries <= room && entries <= MOST_ENTRIES && cost < least) {
            *plan = other;
            least = cost;
        }
    }
    return least < INFINITY;
}

/* With a cell for each of the rows. */
static Column for_rows(Arena *arena, Column column, Indices rows)
{
    int32_t *cells = arena_array(arena, int32_t, rows.count);
    for (uint32_t at = 0; at < rows.count; at++)
        cells[at] = column.cells[rows.items[at]];
    column.cells = cells;
    return column;
}

static void find_steps(Arena *arena, const Rows *rows, Columns columns, Plan *plan)
{
    Numbering numbering = {arena, {0}};
    Map step_by_cells = {0};
    Indices examples = {0};
    int32_t *step_of_row = arena_array(arena, int32_t, rows->leaves.count);
    for (uint32_t row = 0; row < rows->leaves.count; row++) {
        uint32_t cells = 0;
        vec_each (column, columns)
            cells = number_pair(&numbering, cells, (uint32_t)column.cells[row]);
        MapValue *step = map_entry(arena, &step_by_cells, cells, 0);
        if (!step->number) {
            vec_push(arena, &examples, row);
            step->number = examples.count;
        }
        step_of_row[row] = (int32_t)step->number - 1;
    }
    plan->steps = for_rows(arena, (Column){.cells = step_of_row}, rows->of_entry).cells;
    plan->step_count = examples.count;
    vec_each (column, columns)
        vec_push(arena, &plan->by_step, for_rows(arena, column, examples));
}

/* Which columns are stored by entry. */
typedef enum { DIRECT_NONE, DIRECT_URGENT, DIRECT_ALL } Directness;

/* Something is likely to be waiting for the column: the next tick, or a test in this one. */
static bool is_urgent(const Explorer *explorer, const Section *section, const Column *column)
{
    bool is_brief = explorer->reasoner.compilation->program->is_brief;
    vec_each (result, column->results)
        if (result->state_names.count ? is_brief
                                      : explorer->last_test[result->index] >= (is_brief ? 1 : section->end))
            return true;
    return false;
}

/* Returns the cost of the choice. */
static double place_columns(const Explorer *explorer, const Section *section, const Rows *rows,
                            Columns columns, Directness directness, Plan *plan)
{
    Arena *arena = explorer->reasoner.arena;
    Columns by_step = {0};
    bool delays = false;
    vec_each (column, columns) {
        bool is_awaited = is_urgent(explorer, section, &column);
        if (directness == DIRECT_ALL || (directness == DIRECT_URGENT && is_awaited)) {
            vec_push(arena, &plan->by_entry, for_rows(arena, column, rows->of_entry));
        } else {
            vec_push(arena, &by_step, column);
            delays |= is_awaited;
        }
    }
    find_steps(arena, rows, by_step, plan);
    return size_cost(table_bytes(plan)) + (by_step.count ? COST_OF_SECOND_LOAD : 0) +
           (delays ? COST_OF_WAITING_FOR_LOAD : 0);
}

static bool choose_placing(const Explorer *explorer, const Section *section, uint64_t room, Plan *plan)
{
    Arena *arena = explorer->reasoner.arena;
    Rows rows = find_rows(arena, section, &plan->indexing);
    Outcomes outcomes = find_outcomes(&explorer->reasoner, section, rows.leaves);
    plan->formulas = outcomes.formulas;
    plan->entry_count = rows.of_entry.count;
    Plan unplaced = *plan;
    double least = INFINITY;
    for (Directness directness = DIRECT_NONE; directness <= DIRECT_ALL; directness++) {
        Plan other = unplaced;
        double cost = place_columns(explorer, section, &rows, outcomes.columns, directness, &other);
        if (table_bytes(&other) <= room && cost < least) {
            *plan = other;
            least = cost;
        }
    }
    return least < INFINITY;
}

bool plan_section(const Explorer *explorer, const Section *section, Plan *plan)
{
    const Reasoner *reasoner = &explorer->reasoner;
    uint64_t room = BYTES_FOR_ANY_SECTION + (uint64_t)BYTES_PER_SIZE * section->size;
    if (!choose_indexing(explorer, section, room, plan) || !choose_placing(explorer, section, room, plan))
        return false;
    double cost = index_cost(reasoner, section, plan) + (plan->by_step.count ? COST_OF_SECOND_LOAD : 0);
    vec_each (formula, plan->formulas)
        cost += term_cost(formula) + 1;
    double branches = COST_OF_NODE * section->usual_nodes + COST_OF_GUESS * section->usual_guesses;
    return cost < branches;
}
