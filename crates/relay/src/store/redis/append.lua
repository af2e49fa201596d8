-- After the two limits come each entry's id and content. Returns for each the number that it had already, or 0.
local head, log, numbers = unpack(KEYS)
local most_entries, most_bytes = tonumber(ARGV[1]), tonumber(ARGV[2])

local bytes = tonumber(redis.call("HGET", head, "log_bytes"))
if not bytes then
  return redis.error_reply("GONE no such table")
end

-- A script cannot take back what it has written, so all is checked first.
local before = redis.call("XLEN", log)
local known, new, given = {}, {}, {}
for at = 3, #ARGV, 2 do
  local id, sealed = ARGV[at], ARGV[at + 1]
  local number = given[id] or tonumber(redis.call("HGET", numbers, id))
  table.insert(known, number or 0)
  if not number then
    table.insert(new, { id = id, sealed = sealed })
    given[id] = before + #new
    bytes = bytes + #sealed
  end
end
if #new == 0 then
  return known
elseif before + #new > most_entries then
  return redis.error_reply("TOOMANYENTRIES the log is full")
elseif bytes > most_bytes then
  return redis.error_reply("LOGTOOLARGE the log is full")
end

local message = { "E", struct.pack(">I4", before + 1) }
for _, entry in ipairs(new) do
  redis.call("XADD", log, given[entry.id], entry.id, entry.sealed)
  redis.call("HSET", numbers, entry.id, given[entry.id])
  table.insert(message, entry.id .. struct.pack(">I4", #entry.sealed) .. entry.sealed)
end
redis.call("HSET", head, "log_bytes", bytes)
local expiry = redis.call("PEXPIRETIME", head)
if expiry > 0 then
  redis.call("PEXPIREAT", log, expiry)
  redis.call("PEXPIREAT", numbers, expiry)
end
redis.call("PUBLISH", head, table.concat(message))
return known
