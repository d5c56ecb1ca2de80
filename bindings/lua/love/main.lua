-- The farm village. docs/lua.md says how to run it.
local burgh = require("burgh")
local load_map = require("tiles")

local PIXELS_PER_M, SPEED_M_S, REACH_M, HOUR_MS = 32, 4, 3, 3600000
local HELP = "Arrows walk. Enter talks, Escape leaves. Tab is the next map, F1 an hour later, F2 rain."
local ENTRANCES = {village = "stall", farm = "lane", inn = "inn_porch"}

local world, now_ms, map, player, eyes
local bodies, reply, typed = {}, nil, ""

local function turn(resident) return {player = "farmer", time_ms = now_ms, position = player, resident = resident} end

local function leave()
  world:leave("farmer", now_ms)
  reply, typed = nil, ""
end

local function enter(index)
  local id = world:map_id(index)
  map, player = load_map(id), world:find_place(ENTRANCES[id])
  if map.is_open(player.x, player.z + 1) then player.z = player.z + 1 end
end

local function nearest()
  local found, least = nil, REACH_M
  for _, body in ipairs(bodies) do
    local spot = body.pose.spot
    local apart = math.sqrt((spot.x - player.x) ^ 2 + (spot.z - player.z) ^ 2)
    if spot.map == player.map and apart < least then found, least = body.resident, apart end
  end
  return found
end

function love.load()
  world = burgh.open_pack_bytes(assert(love.filesystem.read("farm.burgh"))):create_world()
  now_ms = world:find_time(0, 10 * HOUR_MS)
  enter(0)
  eyes = world:add_observer({spot = player, body_radius_m = 0.3, player = "farmer"})
  love.graphics.setNewFont(16)
end

function love.update(seconds)
  now_ms = now_ms + seconds * 1000
  local function axis(less, more) return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0) end
  local stride = reply and 0 or SPEED_M_S * math.min(seconds, 0.1)
  local x, z = player.x + axis("left", "right") * stride, player.z + axis("up", "down") * stride
  if map.is_open(x, player.z) then player.x = x end
  if map.is_open(player.x, z) then player.z = z end
  world:move_observer(eyes, player)
  world:step(now_ms)
  bodies = world:bodies()
  for _, speech in ipairs(world:listen(turn())) do
    if speech.kind == "goodbye" then reply = nil end
  end
end

function love.textinput(text)
  if reply then typed = typed .. text end
end

function love.keypressed(key)
  if key == "return" and not reply then
    local resident = nearest()
    if resident then reply = world:greet(turn(resident)) end
  elseif key == "return" and reply.open and world:talking_to("farmer") then
    reply, typed = world:say(turn(), typed), ""
  elseif key == "return" or key == "escape" then
    leave()
  elseif key == "backspace" then
    typed = typed:gsub("[^\128-\191][\128-\191]*$", "")
  elseif key == "tab" then
    leave()
    enter((player.map + 1) % world:describe_town().map_count)
  elseif key == "f1" then
    leave()
    now_ms = now_ms + world:describe_town().day_length_ms / 24
  elseif key == "f2" then
    world:set_fact("rain", 1 - world:read_fact("rain", now_ms), now_ms, now_ms)
  end
end

local function draw_person(spot, yaw, name, red, green, blue)
  local x, y = spot.x * PIXELS_PER_M, spot.z * PIXELS_PER_M
  love.graphics.setColor(red, green, blue)
  love.graphics.circle("fill", x, y, 10)
  love.graphics.setColor(1, 1, 1)
  if yaw then love.graphics.circle("fill", x + 7 * math.sin(yaw), y + 7 * math.cos(yaw), 3) end
  if name then love.graphics.printf(name, x - 80, y - 30, 160, "center") end
end

local function draw_panel(text, top, height)
  love.graphics.setColor(0, 0, 0, 0.75)
  love.graphics.rectangle("fill", 0, top, love.graphics.getWidth(), height)
  love.graphics.setColor(1, 1, 1)
  love.graphics.printf(text, 12, top + 6, love.graphics.getWidth() - 24)
end

function love.draw()
  love.graphics.setColor(1, 1, 1)
  love.graphics.draw(map.batch, 0, 0, 0, PIXELS_PER_M)
  for _, body in ipairs(bodies) do
    if body.pose.spot.map == player.map then
      draw_person(body.pose.spot, body.pose.yaw, world:describe_resident(body.resident).name, 0.7, 0.2, 0.3)
    end
  end
  draw_person(player, nil, nil, 0.15, 0.3, 0.8)
  local clock = world:read_clock(now_ms)
  local minutes = math.floor(clock.time_of_day_ms / 60000)
  draw_panel(("%s %02d:%02d%s    %s"):format(clock.weekday, math.floor(minutes / 60), minutes % 60,
    world:read_fact("rain", now_ms) > 0 and ", rain" or "", HELP), 0, 30)
  if reply then draw_panel(reply.text .. (reply.open and "\n\n> " .. typed or ""), love.graphics.getHeight() - 110, 110) end
end
