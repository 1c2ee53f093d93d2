-- Keeps an SVG file of a buffer's diagram up to date, and opens it in the system's viewer.
local server = require("tickwise.server")

local M = {}

---@class tickwise.Diagram
---@field path string
---@field request? integer the one that is under way
---@field wants_viewer? boolean

---@type table<integer, tickwise.Diagram>
local diagrams = {}

---A viewer that reloads the file must never find half of it.
---@param path string
---@param svg string
local function replace(path, svg)
  vim.fn.writefile(vim.split(svg, "\n"), path .. ".new", "bS")
  assert(vim.uv.fs_rename(path .. ".new", path))
end

---@param diagram tickwise.Diagram
---@param result? { svg: string, notice?: string }
local function show(diagram, result)
  if result then
    replace(diagram.path, result.svg)
  end
  if not diagram.wants_viewer then
    return
  end
  diagram.wants_viewer = false
  if not result then
    return server.report("there is nothing to draw")
  end
  if result.notice then
    vim.notify("Tickwise: " .. result.notice, vim.log.levels.WARN)
  end
  local _, problem = vim.ui.open(diagram.path)
  if problem then
    server.report(("the diagram is in %s, but %s"):format(diagram.path, problem))
  end
end

---@param buffer integer
---@param cycle? lsp.Position
local function draw(buffer, cycle)
  local client, diagram = server.client(buffer), diagrams[buffer]
  if not client then
    return
  end
  if diagram.request and client.requests[diagram.request] then
    client:cancel_request(diagram.request)
  end
  local params = { textDocument = { uri = vim.uri_from_bufnr(buffer) }, theme = vim.o.background, cycle = cycle }
  diagram.request = server.request(client, buffer, "tickwise/diagram", params, function(result)
    show(diagram, result)
  end)
end

---@param buffer integer
---@param cycle? lsp.Position an operation of the cycle to draw
function M.open(buffer, cycle)
  diagrams[buffer] = diagrams[buffer] or { path = vim.fn.tempname() .. ".svg" }
  diagrams[buffer].wants_viewer = true
  vim.api.nvim_create_autocmd({ "TextChanged", "InsertLeave" }, {
    group = vim.api.nvim_create_augroup("tickwise.diagram." .. buffer, {}),
    buffer = buffer,
    callback = function()
      draw(buffer)
    end,
  })
  draw(buffer, cycle)
end

return M
