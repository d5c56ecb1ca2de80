-- For wrk. With "paths FILE" it asks for the file's paths in turn. With "turns FILE" each thread is one player, who says
-- the body on its line of the file over and over.

local threads = {}

function setup(thread)
  table.insert(threads, thread)
  thread:set("number", #threads)
end

function init(args)
  local lines = {}
  for line in io.lines(args[2]) do table.insert(lines, line) end
  if args[1] == "paths" then
    local requests, at = {}, number * 7919
    for i, path in ipairs(lines) do requests[i] = wrk.format("GET", path) end
    request = function()
      at = at % #requests + 1
      return requests[at]
    end
  else
    local seq, rest = lines[number]:match('^{"seq": (%d+)(.*)')
    request = function() return wrk.format("POST", "/story/dialogue/say", nil, '{"seq": ' .. seq .. rest) end
    response = function(_, _, body) seq = body:match('"seq":(%d+)') or seq end
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format('{"requests": %d, "bytes": %d, "seconds": %f, "p99_ms": %f, "errors": %d}', summary.requests,
                      summary.bytes, summary.duration / 1e6, latency:percentile(99) / 1000,
                      errors.connect + errors.read + errors.write + errors.status + errors.timeout))
end
