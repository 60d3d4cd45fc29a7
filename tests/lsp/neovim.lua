-- Edits boat/init.lua through Neovim's own client, and prints what it gets.
local vim = _G["vim"]

local function request(method, line, character, more)
  local params = vim.tbl_extend("error", more or {}, {
    textDocument = { uri = vim.uri_from_bufnr(0) },
    position = { line = line, character = character },
  })
  local _, response = next(vim.lsp.buf_request_sync(0, method, params, 60000))
  return assert(response.result, vim.inspect(response))
end

local function main()
  local id = vim.lsp.start_client({ name = "mortise", cmd = { vim.env.MORTISE, "lsp" }, root_dir = vim.fn.getcwd() })
  vim.cmd("edit boat/init.lua")
  vim.lsp.buf_attach_client(0, id)
  vim.api.nvim_buf_set_lines(0, 1, 1, true, { "local = 1" })
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostic came")
  local finding = vim.diagnostic.get(0)[1]
  io.write("diagnostic ", finding.code, " ", finding.lnum, "\n")

  vim.api.nvim_buf_set_lines(0, 1, 2, true, { "sea.le" })
  io.write("completion ", request("textDocument/completion", 1, 6).items[1].label, "\n")

  vim.api.nvim_buf_set_lines(0, 1, 2, true, { "sea.level('unsaved')" })
  local place = request("textDocument/definition", 1, 5)[1]
  io.write("definition ", vim.fn.fnamemodify(vim.uri_to_fname(place.uri), ":."), " ", place.range.start.line, "\n")

  local edit = request("textDocument/rename", 1, 5, { newName = "depth" })
  vim.lsp.util.apply_workspace_edit(edit, vim.lsp.get_client_by_id(id).offset_encoding)
  vim.cmd("silent wall")
end

local ok, problem = pcall(main)
io.write(ok and "" or tostring(problem))
vim.cmd("qall!")
