; The captures are those of docs/editors/languages.md. The layout is that of `tickwise fmt`.

["{" "(" "["] @indent.open
["}" ")" "]"] @indent.close

[
  (pragma) (import) (chart) (state) (action) (method) (equation) (policy)
  (variable_declaration) (ref_declaration) (extern_declaration) (schedule_declaration)
  (class_declaration) (enum_declaration)
] @indent.item
(block [
  (assignment) (step) (call) (extern_call) (print) (random) (host_code) (block) (else_clause)
  (if_statement) (for_statement) (while_statement) (label_statement) (goto_statement) (return_statement)
] @indent.item)
; Without the anchor, a query for one line would go through all the rest of the body.
(body . "{" @indent.item)
(block . "{" @indent.item)
(class_body . "{" @indent.item)

; In the tree, a state's transitions are its siblings, and so are the contents of `region R:`.
(transition) @indent.hang
(ERROR [(trigger) "if"] @indent.hang)
[(region) (dataflow)] @indent.heading
(region ":" @indent.section)
(dataflow ":" @indent.section)

[(annotation) (comment) (doc_comment) (line_doc_comment)] @indent.prefix
[(comment) (doc_comment) (unclosed_comment) (string) (host_code)] @indent.verbatim
