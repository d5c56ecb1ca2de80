function love.conf(settings)
  settings.identity = "burgh-farm"
  settings.window.title = "Thistledown"
  settings.window.width, settings.window.height = 1152, 768
  settings.modules.audio = false
end
