(identifier) @variable

(type_name) @type
(primitive_type) @type.builtin
(type_definition name: (identifier) @type)
(constant_value name: (identifier) @constant)
(parameters (signals (declarator name: (identifier) @variable.parameter)))
(module_definition name: (identifier) @module)
(imports (identifier) @module)
(model name: (identifier) @function)
(call model: (identifier) @function.call)
(composition (identifier) @function.call)
(pragma name: (identifier) @attribute)
(conversion ["integer" "real" "dreal"] @type.builtin)

[(comment) (unclosed_comment)] @comment
(string) @string
["true" "false"] @boolean
[(integer_literal) (real_literal)] @number
(empty_clock) @constant

[
  "action" "at" "constant" "else" "end" "function" "if" "init" "module" "node" "pragmas" "private" "process"
  "spec" "then" "thread" "to" "type" "use" "where"
] @keyword

["and" "cell" "default" "modulo" "not" "or" "when" "window" "xor"] @keyword.operator
[
  ":=" "^=" "^<" "^>" "^#" "^+" "^-" "^*" "^" "-->" "$" "+" "-" "*" "**" "/" "=" "/=" "<" "<=" ">" ">=" "?" "!"
] @operator
["(|" "|)" "(" ")" "[" "]" "{" "}"] @punctuation.bracket
["|" ";" "," ":"] @punctuation.delimiter
