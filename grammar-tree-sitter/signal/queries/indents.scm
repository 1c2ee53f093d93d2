; The captures are those of docs/editors/languages.md. The layout is that of `tickwise fmt`.

["|" "|)"] @indent.bar

(source_file (_) @indent.item)
(module_definition [(model) (module_definition) (imports) (constants) (type_definition)] @indent.item)
(locals [(model) (module_definition) (imports) (constants) (type_definition) (signals)] @indent.item)
[(pragma) (outputs)] @indent.item
[(parameters) (interface) (specification) (pragma_list) (locals)] @indent.hang
(model body: (_) @indent.hang)

["(|" "{" "(" "[" "where"] @indent.open
(module_definition "=" @indent.open)
(pragma_list . "pragmas" @indent.open)
["|)" "}" ")" "]" "end"] @indent.close

[(comment) (unclosed_comment) (string)] @indent.verbatim
