local head = KEYS[1]

local owner = redis.call("HGET", head, "owner")
if owner and owner ~= ARGV[1] then
  return redis.error_reply("WRONGKEY not its owner")
end
redis.call("DEL", head)
