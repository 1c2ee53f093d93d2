local grammar = require("tickwise.grammar")
local server = require("tickwise.server")

local M = {}

local BUILD_MILLISECONDS = 60000

local function check_program()
  local command = server.command("--version")
  if vim.fn.executable(command[1]) == 0 then
    local advice = "Run scripts/try in the checkout, put tickwise on $PATH, or see :help tickwise-settings"
    return vim.health.error(("there is no program '%s'"):format(command[1]), advice)
  end
  local result = vim.system(command, { text = true }):wait()
  if result.code ~= 0 then
    return vim.health.error(("'%s' fails: %s"):format(command[1], result.stderr))
  end
  vim.health.ok(("%s (%s)"):format(vim.trim(result.stdout), vim.fn.exepath(command[1])))
end

---@param name string
local function check_grammar(name)
  local is_done, problem = false, nil ---@type boolean, string?
  grammar.install(name, function(failure)
    is_done, problem = true, failure
  end)
  vim.wait(BUILD_MILLISECONDS, function()
    return is_done
  end)
  if problem or not is_done then
    return vim.health.error(("no parser for %s: %s"):format(name, problem or "it is still being built"))
  end
  for _, query in ipairs({ "highlights", "folds", "indents" }) do
    local is_valid, result = pcall(vim.treesitter.query.get, name, query)
    if not is_valid or not result then
      return vim.health.error(("the %s query for %s fails: %s"):format(query, name, result or "it is missing"))
    end
  end
  vim.health.ok("parser and queries for " .. name)
end

local function check_optional()
  local dot = vim.tbl_get(vim.lsp.config.tickwise, "settings", "tickwise", "dotCommand", 1) or "dot"
  if vim.fn.executable(dot) == 1 then
    vim.health.ok("Graphviz lays out diagrams")
  else
    vim.health.warn(("there is no program '%s', so diagrams get a plainer layout"):format(dot), "Install Graphviz")
  end
  if pcall(require, "dap") then
    vim.health.ok("nvim-dap can debug programs")
  else
    vim.health.info("nvim-dap is not installed; only debugging needs it")
  end
end

function M.check()
  vim.health.start("Tickwise")
  check_program()
  for name in vim.spairs(require("tickwise.languages")) do
    check_grammar(name)
  end
  check_optional()
end

return M
