local head, cover = KEYS[1], KEYS[5]

local owner = redis.call("HGET", head, "owner")
if owner and owner ~= ARGV[1] then
  return redis.error_reply("WRONGKEY not its owner")
end
redis.call("DEL", head, cover)
