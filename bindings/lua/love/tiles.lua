-- Draws one of the farm village's Tiled maps, whose layers are CSV over one picture, and knows where its walls are.
local SIDE = 16

return function(id)
  local text = assert(love.filesystem.read("maps/" .. id .. ".tmx"))
  local picture = love.graphics.newImage("maps/tiles.png")
  picture:setFilter("nearest")
  local across = picture:getWidth() / SIDE
  local map = {batch = love.graphics.newSpriteBatch(picture), solid = {}}
  map.width, map.height = tonumber(text:match(' width="(%d+)"')), tonumber(text:match(' height="(%d+)"'))
  for name, data in text:gmatch('<layer[^>]- name="(.-)".-<data.->(.-)</data>') do
    local cell = 0
    for number in data:gmatch("%d+") do
      local tile = tonumber(number) - 1
      if tile >= 0 then
        local quad = love.graphics.newQuad(tile % across * SIDE, math.floor(tile / across) * SIDE, SIDE, SIDE, picture)
        map.batch:add(quad, cell % map.width, math.floor(cell / map.width), 0, 1 / SIDE)
        map.solid[cell] = map.solid[cell] or name == "Collision" or name == "Water"
      end
      cell = cell + 1
    end
  end
  function map.is_open(x, z)
    return x >= 0 and z >= 0 and x < map.width and z < map.height and not map.solid[math.floor(z) * map.width + math.floor(x)]
  end
  return map
end
