#include "analysis/run/observer.h"

#include "analysis/base/text.h"

static uint32_t top(const Observer *observer)
{
    return observer->netlist->elements.count;
}

static uint32_t parent_of(const Observer *observer, uint32_t element)
{
    uint32_t parent = observer->netlist->elements.items[element].parent;
    return parent == NO_INDEX ? top(observer) : parent;
}

Observer observer_new(Arena *arena, const Netlist *netlist)
{
    uint32_t count = netlist->elements.count;
    Observer observer = {
        .arena = arena, .netlist = netlist, .elements = arena_array(arena, Observed, count + 1)};
    for (uint32_t element = 0; element <= count; element++)
        observer.elements[element].first_region = NO_INDEX;
    for (uint32_t element = count; element--;)
        if (netlist->elements.items[element].kind == ELEMENT_REGION) {
            Observed *state = &observer.elements[parent_of(&observer, element)];
            observer.elements[element].next_region = state->first_region;
            state->first_region = element;
        }
    observer_clear(&observer);
    return observer;
}

void observer_clear(Observer *observer)
{
    for (uint32_t element = 0; element <= top(observer); element++)
        observer->elements[element].current = NO_INDEX;
}

void observer_start_tick(Observer *observer)
{
    observer->tick++;
    observer->taken.count = 0;
}

void observer_mark(Observer *observer, uint32_t element)
{
    Observed *all = observer->elements;
    if (observer->netlist->elements.items[element].kind == ELEMENT_STATE) {
        all[parent_of(observer, element)].current = element;
        for (uint32_t region = all[element].first_region; region != NO_INDEX;
             region = all[region].next_region)
            all[region].current = NO_INDEX;
    } else if (all[element].last_tick != observer->tick) {
        vec_push(observer->arena, &observer->taken, element);
    }
    all[element].last_tick = observer->tick;
    all[element].count++;
}

static void add_active_inside(Observer *observer, uint32_t state, bool only_innermost);

static void add_active(Observer *observer, uint32_t state, bool only_innermost)
{
    if (state == NO_INDEX)
        return;
    uint32_t before = observer->active.count;
    if (!only_innermost)
        vec_push(observer->arena, &observer->active, state);
    add_active_inside(observer, state, only_innermost);
    if (observer->active.count == before)
        vec_push(observer->arena, &observer->active, state);
}

static void add_active_inside(Observer *observer, uint32_t state, bool only_innermost)
{
    const Observed *all = observer->elements;
    for (uint32_t region = all[state].first_region; region != NO_INDEX; region = all[region].next_region)
        add_active(observer, all[region].current, only_innermost);
}

Indices observer_active(Observer *observer, bool only_innermost)
{
    observer->active.count = 0;
    add_active(observer, observer->elements[top(observer)].current, only_innermost);
    add_active_inside(observer, top(observer), only_innermost);
    return observer->active;
}

bool observer_counts_for_coverage(const Observer *observer, uint32_t element)
{
    const NetElement *described = &observer->netlist->elements.items[element];
    return described->kind != ELEMENT_REGION && described->parent != NO_INDEX;
}

static const char *new_title(Observer *observer, const NetElement *element)
{
    const char *name = element->name ? element->name : "";
    if (element->parent == NO_INDEX)
        return name;
    const NetElement *parent = &observer->netlist->elements.items[element->parent];
    /* Every title would start with the name of the program itself. */
    if (element->kind == ELEMENT_REGION && parent->parent == NO_INDEX)
        return name;
    const char *outer = observer_title(observer, element->parent);
    const char *joint = element->kind == ELEMENT_TRANSITION ? " -> " : *outer && *name ? "." : "";
    return arena_printf(observer->arena, "%s%s%s", outer, joint, name);
}

const char *observer_title(Observer *observer, uint32_t element)
{
    if (!observer->elements[element].title)
        observer->elements[element].title = new_title(observer, &observer->netlist->elements.items[element]);
    return observer->elements[element].title;
}
