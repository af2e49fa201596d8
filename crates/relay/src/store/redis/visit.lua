-- Returns 1 for a gift or 0 for a table, and its size.
local head, log, numbers, _, cover = unpack(KEYS)
local table_seconds, gift_seconds = unpack(ARGV)

local owner = redis.call("HGET", head, "owner")
if not owner then
  return redis.error_reply("GONE no such table")
end
for _, key in ipairs({ head, log, numbers, cover }) do
  redis.call("EXPIRE", key, owner == "" and table_seconds or gift_seconds)
end
-- An entry takes about 100 bytes besides its content.
local bytes = redis.call("STRLEN", cover) + 100 * redis.call("XLEN", log) + redis.call("HGET", head, "log_bytes")
return { owner == "" and 0 or 1, bytes }
