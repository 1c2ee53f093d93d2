---@class tickwise.Language
---@field extension string in lower case
---@field comment string the value of 'commentstring'

---By the name of the folder in grammar-tree-sitter, which is also the file type.
---@type table<string, tickwise.Language>
return {
  esterel = { extension = "strl", comment = "% %s" },
  sctx = { extension = "sctx", comment = "// %s" },
  argos = { extension = "argos", comment = "// %s" },
  signal = { extension = "sig", comment = "% %s %" },
}
