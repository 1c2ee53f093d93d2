/**
 * @file Signal, with Signal-threads.
 *
 * A keyword is all in lower or all in upper case; both give the same node. The rules named `unsupported_*` are
 * there so that Tickwise can name what it rejects.
 */

/// <reference types="tree-sitter-cli/dsl" />
// @ts-check

/** Loosest first. */
const INFIX = [
  [1, "^+", "^-"],
  [2, "^*"],
  [3, "default"],
  [4, "when"],
  [6, "or", "xor"],
  [7, "and"],
  [9, "=", "/="],
  [10, "<", "<=", ">", ">="],
  [11, "+", "-"],
  [12, "*", "/", "modulo"],
  [16, "**"],
];
const PREFIX = [
  [5, "when"],
  [8, "not"],
  [15, "+", "-"],
  [17, "^"],
];
const LEVEL = { if: 5, delay: 13, cell: 14, index: 18 };

/** @param {string} text */
const word = (text) => (/[a-z]/.test(text) ? choice(text, alias(text.toUpperCase(), text)) : text);

/** @param {(string | number)[]} row */
const operator = (row) => {
  const spellings = row.slice(1).map((text) => word(String(text)));
  return field("operator", spellings.length > 1 ? choice(...spellings) : spellings[0]);
};

/**
 * @param {RuleOrLiteral} rule
 * @param {string} separator
 */
const list = (rule, separator = ",") => seq(rule, repeat(seq(separator, rule)));

/** @param {RuleOrLiteral} rule */
const terminated = (rule) => optional(seq(list(rule, ";"), optional(";")));

export default grammar({
  name: "signal",

  word: ($) => $.identifier,

  extras: ($) => [/[ \t\r\n\f\v]/, $.comment, $.unclosed_comment],

  inline: ($) => [$._literal, $._count],

  rules: {
    source_file: ($) => terminated($._declaration),

    // ---- Declarations ----

    _declaration: ($) =>
      choice($.model, $.module_definition, $.imports, $.constants, $.type_definition, $.signals, $.unsupported_variables),

    module_definition: ($) =>
      seq(word("module"), field("name", $.identifier), "=", terminated($._declaration), word("end")),
    imports: ($) => seq(word("use"), list($.identifier)),

    constants: ($) => seq(optional(word("private")), word("constant"), optional($._type), list($.constant_value)),
    constant_value: ($) => seq(field("name", $.identifier), "=", field("value", $._expression)),
    type_definition: ($) => seq(optional(word("private")), word("type"), field("name", $.identifier), "=", $._type),

    signals: ($) => seq(optional($._type), list($.declarator)),
    declarator: ($) =>
      seq(
        field("name", choice($.identifier, alias("thread", $.identifier))),
        optional(seq(word("init"), field("value", $._expression))),
      ),
    unsupported_variables: ($) => seq($.identifier, choice($.primitive_type, $.array_type), list($.declarator)),

    _type: ($) => choice($.primitive_type, $.array_type, alias($.identifier, $.type_name)),
    primitive_type: () => choice(...["boolean", "event", "integer", "real", "dreal"].map(word)),
    array_type: ($) => seq("[", field("size", $._expression), "]", $._type),

    model: ($) =>
      seq(
        optional(word("private")),
        field("kind", choice(...["process", "node", "function", "action"].map(word), "thread")),
        field("name", $.identifier),
        "=",
        optional($.parameters),
        $.interface,
        repeat(choice($.specification, $.pragma_list)),
        optional(field("body", $._block)),
      ),
    parameters: ($) => seq("{", terminated($.signals), "}"),
    interface: ($) => seq("(", optional($.inputs), optional($.outputs), ")"),
    inputs: ($) => seq("?", terminated($.signals)),
    outputs: ($) => seq("!", terminated($.signals)),
    specification: ($) => seq(word("spec"), $.composition),
    pragma_list: ($) => seq(word("pragmas"), repeat($.pragma), word("end"), word("pragmas")),
    pragma: ($) => seq(field("name", $.identifier), optional($.static_arguments), repeat($.string)),

    // ---- Processes ----

    _process: ($) =>
      choice(
        $._block,
        $.definition,
        $.relation,
        $.order,
        $.conditional_order,
        $.call,
        $.identifier,
        $.unsupported_partial_definition,
        $.unsupported_label,
        $.unsupported_iteration,
      ),

    _block: ($) => choice($.composition, $.hiding, $.confinement),
    composition: ($) => seq("(|", optional(list($._process, "|")), "|)"),
    hiding: ($) => seq($._block, "/", list($.identifier)),
    confinement: ($) => seq($._block, $.locals),
    locals: ($) => seq(word("where"), terminated($._declaration), word("end")),

    definition: ($) =>
      seq(field("target", choice($.identifier, $.parenthesized, $.tuple)), ":=", field("value", $._expression)),
    tuple: ($) => seq("(", $._expression, repeat1(seq(",", $._expression)), ")"),
    relation: ($) =>
      seq($._expression, choice(...["^=", "^<", "^>", "^#"].map((sign) => repeat1(seq(sign, $._expression))))),
    order: ($) => seq($._expression, repeat1(seq("-->", $._expression))),
    conditional_order: ($) => seq("{", $.order, "}", word("when"), field("condition", $._expression)),

    unsupported_partial_definition: ($) => seq(choice($.identifier, $.index), "::=", $._expression),
    unsupported_label: ($) => seq($.identifier, "::", $._process),
    unsupported_iteration: ($) =>
      seq(
        $.identifier,
        choice($.identifier, $.integer_literal),
        optional(seq(word("to"), $._expression)),
        word("of"),
        $._process,
        optional(seq(word("with"), $._process)),
        word("end"),
      ),

    // ---- Expressions ----

    _expression: ($) =>
      choice(
        $.identifier,
        $._literal,
        $.empty_clock,
        $.string,
        $.parenthesized,
        $.array,
        $.repetition,
        $.unsupported_array,
        $.call,
        $.conversion,
        $.index,
        $.unary,
        $.binary,
        $.conditional,
        $.delay,
        $.sliding_window,
        $.memory,
      ),
    _literal: ($) => choice($.integer_literal, $.real_literal, word("true"), word("false")),

    parenthesized: ($) => seq("(", $._expression, ")"),
    array: ($) => seq("[", list($._expression), "]"),
    repetition: ($) => seq("[", "{", word("to"), field("last", $._expression), "}", ":", $._expression, "]"),
    unsupported_array: ($) =>
      seq("[", choice($.array, seq("{", $.identifier, optional(seq(word("in"), $._expression)), $._range, "}")), ":", $._expression, "]"),

    _range: ($) => seq(word("to"), $._expression, optional(seq(word("step"), $._expression))),

    call: ($) =>
      seq(
        field("model", $.identifier),
        choice($.static_arguments, $.arguments, seq($.static_arguments, $.arguments)),
        optional($.return_clock),
      ),
    static_arguments: ($) => seq("{", optional(list($._expression)), "}"),
    arguments: ($) => seq("(", optional(list($._expression)), ")"),
    return_clock: ($) => seq("at", choice($.identifier, $.parenthesized)),

    conversion: ($) => seq(choice(...["integer", "real", "dreal"].map(word)), "(", $._expression, ")"),
    index: ($) => prec(LEVEL.index, seq($._expression, "[", list($._expression), "]")),
    unary: ($) => choice(...PREFIX.map((row) => prec.left(Number(row[0]), seq(operator(row), $._expression)))),
    binary: ($) =>
      choice(...INFIX.map((row) => prec.left(Number(row[0]), seq($._expression, operator(row), $._expression)))),
    conditional: ($) =>
      prec.left(LEVEL.if, seq(word("if"), $._expression, word("then"), $._expression, word("else"), $._expression)),

    delay: ($) => prec.right(LEVEL.delay, seq($._expression, "$", optional($._count), optional($.initial_value))),
    sliding_window: ($) =>
      prec.right(LEVEL.delay, seq($._expression, word("window"), $._count, optional($.initial_value))),
    memory: ($) =>
      choice(
        prec.left(LEVEL.cell, seq($._expression, word("cell"), $._expression)),
        prec.left(LEVEL.cell, seq($._expression, word("cell"), $._expression, $.initial_value)),
      ),
    _count: ($) => choice($.integer_literal, $.identifier, $.parenthesized),
    initial_value: ($) =>
      prec(
        LEVEL.index,
        seq(
          word("init"),
          optional(choice("+", "-")),
          choice($.identifier, $._literal, $.parenthesized, $.array, $.repetition, $.unsupported_array),
        ),
      ),

    // ---- Tokens ----

    identifier: () => /[A-Za-z_][A-Za-z0-9_]*/,
    integer_literal: () => /[0-9]+/,
    real_literal: () => /[0-9]+(\.[0-9]*([eE][+-]?[0-9]+)?|[eE][+-]?[0-9]+)/,
    empty_clock: () => "^0",
    string: () => /"([^"\\]|\\(.|\n))*"/,
    comment: () => /%[^%]*%/,
    unclosed_comment: () => /%[^%]*/,
  },
});
