#include "codegen/diagram/pack.h"

enum { GAP = 4, WIDTHS_TRIED = 12 };
static const double SCREEN_ASPECT = 1.6;

/* A row is made of columns, and a column of the items from `first` up to `end`. Sizes include a gap. */
typedef struct {
    uint32_t first, end;
    Size size;
} Column;

typedef struct {
    Vec(Column) columns;
    Size size;
} Row;

typedef struct {
    Vec(Row) rows;
    Size size;
} Packing;

double size_cost(Size size)
{
    return fmax(size.width, size.height * SCREEN_ASPECT);
}

/* Below the last item if the row is high enough, else beside it. False if the row is full. */
static bool add_to_row(Arena *arena, Row *row, uint32_t index, Size size, double widest)
{
    Column *last = row->columns.count ? &vec_last(row->columns) : NULL;
    double growth = last ? fmax(size.width - last->size.width, 0) : 0;
    if (last && last->size.height + size.height <= row->size.height && row->size.width + growth <= widest) {
        *last =
            (Column){last->first, index + 1, {last->size.width + growth, last->size.height + size.height}};
        row->size.width += growth;
        return true;
    }
    if (last && row->size.width + size.width > widest)
        return false;
    vec_push(arena, &row->columns, (Column){index, index + 1, size});
    row->size = (Size){row->size.width + size.width, fmax(row->size.height, size.height)};
    return true;
}

static Packing pack_within(Arena *arena, Items items, double widest)
{
    Packing packing = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        Size size = {items.items[i]->rect.width + GAP, items.items[i]->rect.height + GAP};
        while (!packing.rows.count || !add_to_row(arena, &vec_last(packing.rows), i, size, widest))
            vec_push(arena, &packing.rows, (Row){0});
    }
    vec_each (row, packing.rows)
        packing.size =
            (Size){fmax(packing.size.width, row.size.width), packing.size.height + row.size.height};
    return packing;
}

static void stretch_row(Items items, const Row *row, double y, double width)
{
    double x = 0;
    vec_each (column, row->columns) {
        double column_width = column.size.width * width / row->size.width;
        double top = y;
        for (uint32_t i = column.first; i < column.end; i++) {
            Rect *rect = &items.items[i]->rect;
            double height = (rect->height + GAP) * row->size.height / column.size.height;
            *rect = (Rect){round(x), round(top), round(x + column_width) - round(x) - GAP,
                           round(top + height) - round(top) - GAP};
            top += height;
        }
        x += column_width;
    }
}

/* Both the fit to a screen and wasted room count. */
static double packing_cost(Size size, double least_width)
{
    size.width = fmax(size.width, least_width);
    return size_cost(size) + 2 * sqrt(size.width * size.height);
}

Size pack_items(Arena *arena, Items items, double least_width)
{
    double widest = least_width;
    double total = 0;
    vec_each (item, items) {
        widest = fmax(widest, item->rect.width + GAP);
        total += item->rect.width + GAP;
    }
    Packing best = pack_within(arena, items, widest);
    for (int i = 1; i <= WIDTHS_TRIED && total > widest; i++) {
        Packing other = pack_within(arena, items, 1 + widest * pow(total / widest, (double)i / WIDTHS_TRIED));
        if (packing_cost(other.size, least_width) < packing_cost(best.size, least_width))
            best = other;
    }
    double width = fmax(best.size.width, least_width + GAP);
    double y = 0;
    vec_each (row, best.rows) {
        stretch_row(items, &row, y, width);
        y += row.size.height;
    }
    return (Size){width - GAP, y - GAP};
}
