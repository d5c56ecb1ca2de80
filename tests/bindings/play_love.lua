
-- Added to the end of the LÖVE example: stands by Hazel, asks about her flowers, and prints what is drawn.
local frame, update, printf = 0, love.update, love.graphics.printf

function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end

function love.graphics.printf(text, ...)
  if frame == 12 then print(text) end
  printf(text, ...)
end

function love.update()
  frame = frame + 1
  update(0.05)
  if frame == 10 then
    love.keypressed("return")
    love.textinput("flowers")
    love.keypressed("return")
  elseif frame == 12 and os.getenv("BURGH_TEST_PICTURES") then
    love.graphics.captureScreenshot(function(picture)
      local file = assert(io.open(os.getenv("BURGH_TEST_PICTURES") .. "/love.png", "wb"))
      file:write(picture:encode("png"):getString())
      file:close()
    end)
  elseif frame == 13 then
    love.event.quit()
  end
end
