-- Notes the size of a table, if one is given, and returns that of all. These keys have a hash slot of their own.
local sizes, expiries = unpack(KEYS)
local id, bytes, seconds = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local function resize(which, size)
  redis.call("HINCRBY", sizes, "all", size - tonumber(redis.call("HGET", sizes, which) or 0))
  if size > 0 then
    redis.call("HSET", sizes, which, size)
  else
    redis.call("HDEL", sizes, which)
    redis.call("ZREM", expiries, which)
  end
end

local now = tonumber(redis.call("TIME")[1])
if id then
  redis.call("ZADD", expiries, now + seconds, id)
  resize(id, bytes)
end
for _, expired in ipairs(redis.call("ZRANGE", expiries, 0, now, "BYSCORE", "LIMIT", 0, 1000)) do
  resize(expired, 0)
end
-- A write, so that the health check fails on a store that has become a replica.
return redis.call("HINCRBY", sizes, "all", 0)
