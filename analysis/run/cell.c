#include "analysis/run/cell.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool cell_is_true(Type type, Cell cell)
{
    return type == TYPE_FLOAT ? cell.real != 0 : cell.bits != 0;
}

bool cell_equal(Type type, Cell a, Cell b)
{
    switch (type) {
    case TYPE_BOOL:
        return !a.integer == !b.integer;
    case TYPE_FLOAT:
        return a.real == b.real || (isnan(a.real) && isnan(b.real));
    case TYPE_STRING:
        return a.text == b.text || (a.text && b.text && strcmp(a.text, b.text) == 0);
    default:
        return a.integer == b.integer;
    }
}

/* Long runs write little else, and printf would take most of their time. */
static void write_integer(Text *text, int64_t integer)
{
    char digits[24];
    size_t first = sizeof digits;
    uint64_t rest = integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
    do
        digits[--first] = (char)('0' + rest % 10);
    while (rest /= 10);
    if (integer < 0)
        digits[--first] = '-';
    text_add_bytes(text, digits + first, sizeof digits - first);
}

static void write_real(Text *text, double real)
{
    if (!isfinite(real)) {
        text_add(text, isnan(real) ? "nan" : real < 0 ? "-inf" : "inf");
        return;
    }
    char digits[32];
    int precision = DBL_DIG;
    do
        snprintf(digits, sizeof digits, "%.*g", precision, real);
    while (++precision <= DBL_DECIMAL_DIG && strtod(digits, NULL) != real);
    size_t whole = strcspn(digits, ".e");
    text_add_bytes(text, digits, whole);
    text_add(text, digits[whole] == '.' ? "" : ".0");
    text_add(text, digits + whole);
}

static void write_string(Text *text, const char *string)
{
    static const char SPECIAL[] = "\b\t\n\f\r\"\\";
    text_add_char(text, '"');
    for (; *string; string++) {
        const char *special = strchr(SPECIAL, *string);
        if (special)
            text_printf(text, "\\%c", "btnfr\"\\"[special - SPECIAL]);
        else
            text_add_char(text, *string);
    }
    text_add_char(text, '"');
}

void cell_write(Text *text, Type type, Cell cell)
{
    if (type == TYPE_BOOL)
        text_add(text, cell.integer ? "true" : "false");
    else if (type == TYPE_INT)
        write_integer(text, cell.integer);
    else if (type == TYPE_FLOAT)
        write_real(text, cell.real);
    else if (type == TYPE_STRING && cell.text)
        write_string(text, cell.text);
    else
        text_add(text, "null");
}

const char *cell_literal(Arena *arena, Type type, Cell cell)
{
    Text text = {.arena = arena};
    cell_write(&text, type, cell);
    return text_string(&text);
}
