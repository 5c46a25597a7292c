-- The hub's three changes, each done in one step inside Redis.
-- A link has a hash of how it stands, a stream of its game's log, and a hash of seats by server.
local link, log, seats = KEYS[1], KEYS[2], KEYS[3]
local action, lease = ARGV[1], tonumber(ARGV[2])

-- The broker's clock is the only one used, so servers' clocks need not agree.
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local held = redis.call('HMGET', link, 'owner', 'nickname', 'present_until', 'game', 'end',
  'ended', 'site')
local owner, nickname, site = tonumber(held[1]) or 0, held[2] or '', held[7] or ''
local present = (tonumber(held[3]) or 0) > now
local game, length = tonumber(held[4]) or 0, tonumber(held[5]) or 0
local ended = held[6] == '1'
-- A broker that is short of memory may evict one key and leave the other.
if game > 0 and redis.call('EXISTS', log) == 0 then game, length = 0, 0 end

local function claim()
  owner = math.max(owner + 1, now)
  redis.call('HSET', link, 'owner', owner)
  if redis.call('PTTL', link) < lease then redis.call('PEXPIRE', link, lease) end
end

local function take(post, its_game, start, its_end)
  if start == 0 then
    redis.call('DEL', log)
  elseif its_game ~= game or start ~= length then
    return false
  end
  redis.call('XADD', log, '*', 'post', post)
  game, length = its_game, its_end
  return true
end

local function write(post, its_owner, its_nickname, its_site, is_present, has_ended, keep,
    its_game, start, its_end)
  if tonumber(its_owner) < owner then return end
  local changed = present ~= (is_present == '1') or nickname ~= its_nickname
    or ended ~= (has_ended == '1')
  local taken = its_game and take(post, tonumber(its_game), tonumber(start), tonumber(its_end))
  owner, nickname, present = tonumber(its_owner), its_nickname, is_present == '1'
  ended, site = has_ended == '1', its_site
  local stay = present and lease or 0
  redis.call('HSET', link, 'owner', owner, 'nickname', nickname, 'present_until', now + stay,
    'game', game, 'end', length, 'ended', has_ended, 'site', site)
  redis.call('PEXPIRE', link, stay + keep)
  redis.call('PEXPIRE', log, stay + keep)
  if changed or taken then redis.call('PUBLISH', link, post) end
end

local function attend(server, spectators)
  if spectators == '0' then
    redis.call('HDEL', seats, server)
  else
    redis.call('HSET', seats, server, string.format('%d %d', spectators, now + lease))
    redis.call('PEXPIRE', seats, lease)
  end
end

local function watching()
  local total, entries = 0, redis.call('HGETALL', seats)
  for i = 1, #entries, 2 do
    local spectators, lapses = string.match(entries[i + 1], '(%d+) (%d+)')
    if tonumber(lapses) > now then
      total = total + spectators
    else
      redis.call('HDEL', seats, entries[i])
    end
  end
  return total
end

local actions = { claim = claim, write = write, attend = attend }
actions[action](unpack(ARGV, 3))
return cjson.encode({ owner = owner, nickname = nickname, present = present, game = game,
  ['end'] = length, watching = watching(), ended = ended, site = site })
