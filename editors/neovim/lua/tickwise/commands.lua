-- The subcommands of :Tickwise.
local server = require("tickwise.server")

local M = {}

local TARGETS = { "c", "java", "verilog", "vhdl", "systemc" }

---@class tickwise.Call
---@field client vim.lsp.Client
---@field buffer integer
---@field arguments string[]
---@field modifiers vim.api.keyset.cmd.mods such as `:vertical`

---@type table<string, fun(call: tickwise.Call)>
local subcommands = {}

---@param call tickwise.Call
---@param on_result fun(cycle?: lsp.Diagnostic)
local function request_cycle(call, on_result)
  local params = vim.lsp.util.make_position_params(0, call.client.offset_encoding)
  server.request(call.client, call.buffer, "tickwise/cycle", params, on_result)
end

function subcommands.generate(call)
  local folder = call.arguments[2] and vim.fn.fnamemodify(call.arguments[2], ":p")
  local arguments = { vim.uri_from_bufnr(call.buffer), call.arguments[1] or TARGETS[1], folder }
  local params = { command = "tickwise.generate", arguments = arguments }
  server.request(call.client, call.buffer, "workspace/executeCommand", params, function(result)
    local generated = vim.uri_to_bufnr(result.files[1])
    if vim.fn.bufwinid(generated) < 0 then
      vim.bo[generated].buflisted = true
      vim.cmd.sbuffer({ generated, mods = call.modifiers })
    end
    vim.cmd.checktime()
  end)
end

function subcommands.cycle(call)
  request_cycle(call, function(cycle)
    if not cycle then
      return vim.notify("Tickwise: there is no conflict or cycle")
    end
    -- One at a time, since a list of locations would come back sorted by place.
    local items = vim.tbl_map(function(step)
      local item = vim.lsp.util.locations_to_items({ step.location }, call.client.offset_encoding)[1]
      return vim.tbl_extend("force", item, { text = step.message })
    end, cycle.relatedInformation)
    vim.fn.setqflist({}, " ", { title = cycle.message, items = items })
    vim.cmd("botright copen")
  end)
end

function subcommands.hardware(call)
  local encoding = call.client.offset_encoding
  local params = vim.lsp.util.make_position_params(0, encoding) --[[@as table]]
  params.folder = call.arguments[1] and vim.fn.fnamemodify(call.arguments[1], ":p")
  server.request(call.client, call.buffer, "tickwise/counterpart", params, function(locations)
    if #locations == 0 then
      return vim.notify("Tickwise: this line has no counterpart")
    end
    vim.fn.setqflist({}, " ", { title = "Tickwise", items = vim.lsp.util.locations_to_items(locations, encoding) })
    vim.cmd.cfirst()
  end)
end

function subcommands.diagram(call)
  request_cycle(call, function(cycle)
    local uri = vim.uri_from_bufnr(call.buffer)
    local step = vim.iter(cycle and cycle.relatedInformation or {}):find(function(step)
      return step.location.uri == uri
    end)
    require("tickwise.diagram").open(call.buffer, step and step.location.range.start)
  end)
end

function subcommands.simulate(call)
  if vim.bo[call.buffer].modified then
    return server.report("write the buffer first, since the simulation runs the file")
  end
  local command = server.command("sim", vim.api.nvim_buf_get_name(call.buffer), "--compiler", server.compiler())
  vim.cmd.new({ mods = call.modifiers })
  vim.fn.jobstart(vim.list_extend(command, call.arguments), { term = true })
  vim.cmd.startinsert()
end

---@param names string[]
---@param lead string
---@return string[]
local function starting_with(names, lead)
  names = vim.fn.sort(vim.list_slice(names))
  return vim.tbl_filter(function(name)
    return vim.startswith(name, lead)
  end, names)
end

---@param lead string the word at the cursor
---@param line string
---@return string[]
function M.complete(lead, line)
  local before = vim.split(line:sub(1, #line - #lead):match("Tick%a*%s+(.*)") or "", "%s+", { trimempty = true })
  if #before == 0 then
    return starting_with(vim.tbl_keys(subcommands), lead)
  elseif #before == 1 and before[1] == "generate" then
    return starting_with(TARGETS, lead)
  end
  return vim.fn.getcompletion(lead, "file")
end

---@param call vim.api.keyset.create_user_command.command_args
function M.run(call)
  local buffer = vim.api.nvim_get_current_buf()
  local subcommand, client = subcommands[call.fargs[1]], server.client(buffer)
  if subcommand == subcommands.hardware then
    -- The server is not attached to a generated module.
    client = client or server.client()
  end
  if not subcommand then
    local known = table.concat(starting_with(vim.tbl_keys(subcommands), ""), ", ")
    server.report(("'%s' is none of %s"):format(call.fargs[1], known))
  elseif not client then
    server.report("the server is not attached to this buffer; see :checkhealth tickwise")
  else
    subcommand({ client = client, buffer = buffer, arguments = vim.list_slice(call.fargs, 2), modifiers = call.smods })
  end
end

return M
