-- Returns 1 for a gift or 0 for a table, and its size.
local head, log, numbers = unpack(KEYS)
local table_seconds, gift_seconds = unpack(ARGV)

local owner = redis.call("HGET", head, "owner")
if not owner then
  return redis.error_reply("GONE no such table")
end
for _, key in ipairs({ head, log, numbers }) do
  redis.call("EXPIRE", key, owner == "" and table_seconds or gift_seconds)
end
local bytes = redis.call("HSTRLEN", head, "cover") + redis.call("HGET", head, "log_bytes")
return { owner == "" and 0 or 1, bytes }
