-- Takes, renews or leaves a seat. Each is kept as the connection that has it, and the second when it lapses.
local channel, seats = KEYS[1], KEYS[4]
local change, seat, connection = ARGV[1], ARGV[2], ARGV[3]
local most_players, seconds = tonumber(ARGV[4]), tonumber(ARGV[5])

local now = tonumber(redis.call("TIME")[1])
local has_changed, holder = change == "take", nil
local all = redis.call("HGETALL", seats)
for at = 1, #all, 2 do
  local its_connection, lapses = string.match(all[at + 1], "(%d+) (%d+)")
  if tonumber(lapses) < now then
    redis.call("HDEL", seats, all[at])
    has_changed = true
  elseif all[at] == seat then
    holder = its_connection
  end
end

local is_full = change ~= "leave" and not holder and redis.call("HLEN", seats) >= most_players
if change == "leave" then
  if holder == connection then
    redis.call("HDEL", seats, seat)
    has_changed = true
  end
elseif not is_full and (change == "take" or holder == connection or not holder) then
  redis.call("HSET", seats, seat, connection .. " " .. (now + seconds))
  redis.call("EXPIRE", seats, seconds)
  has_changed = has_changed or not holder
end

if is_full then
  return redis.error_reply("TABLEFULL no seat is free")
elseif has_changed then
  redis.call("PUBLISH", channel, "P" .. table.concat(redis.call("HKEYS", seats)))
end
