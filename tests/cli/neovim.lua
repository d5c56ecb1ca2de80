-- Edits the town of editing.py as a writer would, and exits with 1 at the first surprise.

local town = vim.fn.expand("%:p:h:h")

local function await(what, holds)
  assert(vim.wait(60000, holds, 10), "waited in vain for " .. what)
end

local function go_to(file, word)
  vim.cmd("silent wall")
  vim.cmd("edit " .. vim.fn.fnameescape(town .. "/" .. file))
  await("the server", function() return next(vim.lsp.buf_get_clients()) ~= nil end)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search("\\<" .. word .. "\\>", "c") > 0, file .. " has no " .. word)
end

local function ask(method, more)
  local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(), more or {})
  local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000))
  assert(not answer.error, vim.inspect(answer.error))
  return answer.result
end

local function diagnose()
  go_to("talk/odile.talk", "bread")
  vim.cmd("normal! ciwbrad")
  await("a warning", function() return #vim.diagnostic.get(0) > 0 end)
  local fault = vim.diagnostic.get(0)[1]
  assert(vim.fn.getline(fault.lnum + 1):sub(fault.col + 1, fault.end_col) == "[brad]", vim.inspect(fault))
  vim.cmd("silent undo")
  await("the warning to go", function() return #vim.diagnostic.get(0) == 0 end)
end

local function look_up(name)
  go_to(name.file, name.word)
  vim.cmd("normal! ll")
  local items = vim.lsp.util.text_document_completion_list_to_complete_items(ask("completion"), name.word:sub(1, 2))
  assert(#items == 1 and items[1].word == name.word, vim.inspect(items))
  local uses = ask("references", { context = { includeDeclaration = true } })
  assert(#uses == name.uses, vim.inspect(uses))
  vim.lsp.buf.definition()
  await("the definition of " .. name.word, function()
    return vim.fn.expand("%:p") .. ":" .. vim.fn.line(".") == town .. "/" .. name.home
  end)
end

local function rename(name)
  go_to(name.file, name.word)
  vim.lsp.buf.rename(name.new)
  await(name.new, function() return vim.api.nvim_get_current_line():find(name.new, 1, true) ~= nil end)
end

local ok, why = xpcall(function()
  diagnose()
  for _, name in ipairs({
    { word = "miller", file = "talk/odile.talk", home = "talk/tobias.talk:1", uses = 3, new = "grinder" },
    { word = "mill", file = "npcs/others.yaml", home = "town.yaml:4", uses = 5, new = "windmill" },
    { word = "told", file = "talk/tobias.talk", home = "talk/odile.talk:5", uses = 3, new = "knows" },
    { word = "odile", file = "talk/tobias.talk", home = "npcs/odile.yaml:1", uses = 5, new = "baker" },
  }) do
    look_up(name)
    rename(name)
  end
  vim.cmd("silent wall")
end, debug.traceback)
if not ok then io.stderr:write(why, "\n") end
vim.cmd(ok and "qall!" or "cquit")
