local built = vim.fs.joinpath(require("tickwise.checkout"), "build", "tickwise")
local prefers_built = vim.fn.executable("tickwise") == 0 and vim.fn.executable(built) == 1

---@type vim.lsp.Config
return {
  cmd = { prefers_built and built or "tickwise", "lsp" },
  filetypes = vim.tbl_keys(require("tickwise.languages")),
  root_markers = { ".git" },
}
