-- The way to the program `tickwise`: its command line, and requests to its language server.
local M = {}

---@param problem string
function M.report(problem)
  vim.notify("Tickwise: " .. problem, vim.log.levels.ERROR)
end

---The configured command, with a subcommand in place of its last word `lsp`.
---@param ... string
---@return string[]
function M.command(...)
  local command = vim.lsp.config.tickwise.cmd --[[@as string[] ]]
  return vim.list_extend(vim.list_slice(command, 1, #command - 1), { ... })
end

---@return string
function M.compiler()
  return vim.tbl_get(vim.lsp.config.tickwise, "settings", "tickwise", "compiler") or "netlist"
end

---@param buffer? integer without it, any client will do
---@return vim.lsp.Client?
function M.client(buffer)
  return vim.lsp.get_clients({ name = "tickwise", bufnr = buffer })[1]
end

---Shows any failure but a cancellation.
---@param client vim.lsp.Client
---@param buffer integer
---@param method string
---@param params table
---@param on_result fun(result: any)
---@return integer? id
function M.request(client, buffer, method, params, on_result)
  local codes = vim.lsp.protocol.ErrorCodes
  ---@diagnostic disable-next-line: param-type-mismatch (the type lists the standard's methods only)
  local _, id = client:request(method, params, function(failure, result)
    if not failure then
      on_result(result)
    elseif failure.code ~= codes.RequestCancelled and failure.code ~= codes.ContentModified then
      M.report(failure.message)
    end
  end, buffer)
  return id
end

return M
