local server = require("tickwise.server")

local M = {}

---Tells nvim-dap, if it is installed, of the debug adapter. What the user has configured is kept.
function M.register()
  local is_installed, dap = pcall(require, "dap")
  if not is_installed then
    return
  end
  local command = server.command("dap")
  dap.adapters.tickwise = dap.adapters.tickwise
    or { type = "executable", command = command[1], args = vim.list_slice(command, 2) }
  for name in pairs(require("tickwise.languages")) do
    dap.configurations[name] = dap.configurations[name]
      or {
        {
          type = "tickwise",
          request = "launch",
          name = "Debug this file",
          program = "${file}",
          compiler = server.compiler,
        },
      }
  end
end

return M
