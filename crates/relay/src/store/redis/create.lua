-- A table is a hash with its cover, and with an owner that is empty unless it is a gift.
local head = KEYS[1]
local owner, cover, seconds = unpack(ARGV)

if redis.call("EXISTS", head) == 0 then
  redis.call("HSET", head, "owner", owner, "cover", cover, "log_bytes", 0)
  redis.call("EXPIRE", head, seconds)
end
