/* JSON lines. Only strings go through cJSON: a tree for each tick would cost ten times the tick. */
#include "server/io/json.h"
#include "server/sim/formats.h"

#include <math.h>
#include <stdlib.h>

static void write_string(Text *out, const char *string)
{
    char *quoted = json_finish(cJSON_CreateStringReference(string));
    text_add(out, quoted);
    free(quoted);
}

static void write_separator(Text *out)
{
    if (vec_last(*out) != '{' && vec_last(*out) != '[')
        text_add_char(out, ',');
}

/* Names need no escapes. */
static void write_key(Text *out, const char *name)
{
    write_separator(out);
    text_add_char(out, '"');
    text_add(out, name);
    text_add(out, "\":");
}

static void write_scalar(Text *out, Type type, Cell cell)
{
    if (type == TYPE_STRING && cell.text)
        write_string(out, cell.text);
    else if (type == TYPE_FLOAT && !isfinite(cell.real))
        text_add(out, isnan(cell.real) ? "\"nan\"" : cell.real < 0 ? "-1e999" : "1e999");
    else
        cell_write(out, type, cell);
}

void write_json_value(Text *out, Slice slice, const Cell *cells)
{
    if (slice_is_scalar(slice)) {
        write_scalar(out, slice.var->type, cells[slice.first]);
        return;
    }
    bool is_array = slice_is_array(slice);
    text_add_char(out, is_array ? '[' : '{');
    for (uint32_t i = 0; i < slice_part_count(slice); i++) {
        Slice part = slice_part(slice, i);
        if (is_array)
            write_separator(out);
        else
            write_key(out, var_title(part.var));
        write_json_value(out, part, cells);
    }
    text_add_char(out, is_array ? ']' : '}');
}

static void write_fields(Text *out, const Ports *ports, const Cell *cells, bool inputs)
{
    /* The value of an absent input can still be read, so a replay needs it. */
    vec_each (field, ports->fields)
        if ((inputs ? field->is_input : field->is_output) &&
            ((inputs && field->kind == FIELD_VALUE) || field_is_present(field, cells))) {
            write_key(out, field->name);
            write_json_value(out, field->slice, cells);
        }
}

void write_json_ports(Text *out, const Ports *ports, const Cell *cells, bool inputs)
{
    text_add_char(out, '{');
    write_fields(out, ports, cells, inputs);
    text_add_char(out, '}');
}

static void write_titles(Text *out, const char *key, Observer *observer, Indices elements)
{
    write_key(out, key);
    text_add_char(out, '[');
    vec_each (element, elements) {
        write_separator(out);
        write_string(out, observer_title(observer, element));
    }
    text_add_char(out, ']');
}

static void write_reaction(Text *out, Session *session, unsigned shown)
{
    if (shown & SHOW_OUTPUTS)
        write_fields(out, session->ports, session->frame, false);
    Observer *observer = &session->observer;
    if (shown & SHOW_STATES)
        write_titles(out, "_states", observer, observer_active(observer, true));
    if (shown & SHOW_TRANSITIONS)
        write_titles(out, "_transitions", observer, observer->taken);
}

static void write_second(Text *out, const Pair *pair, unsigned shown)
{
    write_key(out, "_second");
    text_add_char(out, '{');
    write_reaction(out, pair->second, shown);
    text_add(out, "},\"_differs\":[");
    vec_each (cell, pair->differences) {
        write_separator(out);
        write_string(out, pair->second->ports->cells[cell].name);
    }
    text_add_char(out, ']');
}

static void write_tick(TraceWriter *writer)
{
    Text *out = &writer->out;
    text_add_char(out, '{');
    if (writer->shown & SHOW_INPUTS) {
        text_add(out, writer_is_at_reset(writer) ? "\"_reset\":true" : "");
        write_key(out, "_inputs");
        write_json_ports(out, writer->session->ports, writer->session->inputs, true);
    }
    write_reaction(out, writer->session, writer->shown);
    if (writer->pair)
        write_second(out, writer->pair, writer->shown);
    text_add(out, "}\n");
}

const WriteFormat WRITE_JSON_LINES = {.tick = write_tick, .shows_pairs = true};
