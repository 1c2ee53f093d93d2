#include "analysis/run/checkpoints.h"

enum { FIRST_SPACING = 64, MOST_BYTES = 64 << 20 };

typedef struct Checkpoint {
    uint64_t session_tick;
    bool has_terminated;
    void *machine;
    Cell *frame;
    uint32_t *current; /* of each observed element */
} Checkpoint;

static uint32_t observed_count(const Session *session)
{
    return session->ports->netlist->elements.count + 1;
}

static size_t frame_size(const Session *session)
{
    return session->ports->cell_count * sizeof(Cell);
}

Checkpoints checkpoints_new(Session *session, Machine *machine)
{
    size_t room = machine ? MOST_BYTES / (machine_snapshot_size(machine) + frame_size(session) +
                                          observed_count(session) * sizeof(uint32_t))
                          : 0;
    return (Checkpoints){.session = session,
                         .machine = machine,
                         .spacing = FIRST_SPACING,
                         .capacity = (uint32_t)(room < MOST_CHECKPOINTS ? room : MOST_CHECKPOINTS) / 2 * 2};
}

static Checkpoint *new_checkpoint(const Checkpoints *checkpoints)
{
    const Session *session = checkpoints->session;
    Arena *arena = session->ports->arena;
    Checkpoint *checkpoint = arena_new(arena, Checkpoint);
    checkpoint->machine = arena_uninitialised(arena, machine_snapshot_size(checkpoints->machine));
    checkpoint->frame = arena_uninitialised(arena, frame_size(session));
    checkpoint->current = arena_array(arena, uint32_t, observed_count(session));
    return checkpoint;
}

/* Those that go keep their memory, behind the others. */
static void thin_out(Checkpoints *checkpoints)
{
    checkpoints->count /= 2;
    checkpoints->spacing *= 2;
    for (uint32_t i = 0; i < checkpoints->count; i++) {
        Checkpoint *dropped = checkpoints->kept[i];
        checkpoints->kept[i] = checkpoints->kept[2 * i + 1];
        checkpoints->kept[2 * i + 1] = dropped;
    }
}

void checkpoints_offer(Checkpoints *checkpoints, uint64_t tick)
{
    if (!checkpoints->capacity || tick != (checkpoints->count + 1) * checkpoints->spacing)
        return;
    const Session *session = checkpoints->session;
    Checkpoint **slot = &checkpoints->kept[checkpoints->count++];
    Checkpoint *checkpoint = *slot = *slot ? *slot : new_checkpoint(checkpoints);
    checkpoint->session_tick = session->tick;
    checkpoint->has_terminated = session->has_terminated;
    machine_save(checkpoints->machine, checkpoint->machine);
    memcpy(checkpoint->frame, session->frame, frame_size(session));
    for (uint32_t i = 0; i < observed_count(session); i++)
        checkpoint->current[i] = session->observer.elements[i].current;
    if (checkpoints->count == checkpoints->capacity)
        thin_out(checkpoints);
}

void checkpoints_drop_after(Checkpoints *checkpoints, uint64_t tick)
{
    checkpoints->count = (uint32_t)(checkpoints_before(checkpoints, tick + 1) / checkpoints->spacing);
    if (!checkpoints->count)
        checkpoints->spacing = FIRST_SPACING;
}

uint64_t checkpoints_before(const Checkpoints *checkpoints, uint64_t tick)
{
    uint64_t count = tick ? (tick - 1) / checkpoints->spacing : 0;
    return (count < checkpoints->count ? count : checkpoints->count) * checkpoints->spacing;
}

void checkpoints_restore(Checkpoints *checkpoints, uint64_t tick)
{
    Session *session = checkpoints->session;
    const Checkpoint *checkpoint = checkpoints->kept[tick / checkpoints->spacing - 1];
    session->tick = checkpoint->session_tick;
    session->is_in_tick = false;
    session->has_terminated = checkpoint->has_terminated;
    machine_restore(checkpoints->machine, checkpoint->machine);
    memcpy(session->frame, checkpoint->frame, frame_size(session));
    for (uint32_t i = 0; i < observed_count(session); i++)
        session->observer.elements[i].current = checkpoint->current[i];
}
