-- A table's head is a hash, whose owner is empty unless it is a gift.
local head, cover = KEYS[1], KEYS[5]
local owner, sealed, seconds = unpack(ARGV)

if redis.call("EXISTS", head) == 0 then
  redis.call("SET", cover, sealed, "EX", seconds)
  redis.call("HSET", head, "owner", owner, "log_bytes", 0)
  redis.call("EXPIRE", head, seconds)
end
