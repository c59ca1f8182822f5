// What must be atomic in Redis. A room's scripts get its keys in this order:
//
//     room      a hash: epoch, owner, seq, ticked_at, snapshot, snapshot_seq
//     log       a stream, in which entry n has the id n-0; also the channel of its wake-ups
//     rosters   a hash from a server to when it last spoke, and its roster
//     counter   a hash: the last counter and seq for one key of `append`
//
// A full Redis refuses a script only if its first write could take memory. So `compact` and `touch`
// begin with a removal: rooms can then still be read, deleted and expired.

import { TICK } from '../../rooms/log-entries.ts';
import { KEY_LIFETIME_MS, ROSTER_MS } from './store.ts';

const PRELUDE = `
  local room, log, rosters, counter = unpack(KEYS)
  local function now()
    local time = redis.call('TIME')
    return time[1] * 1000 + math.floor(time[2] / 1000)
  end
  local function add(entry)
    local seq = redis.call('HINCRBY', room, 'seq', 1)
    redis.call('XADD', log, string.format('%d-0', seq), 'entry', entry)
    redis.call('PUBLISH', log, '')
    return seq
  end
  local function entries_after(seq)
    local entries = {}
    for at, item in ipairs(redis.call('XRANGE', log, seq .. '-1', '+')) do
      entries[at] = item[2][2]
    end
    return entries
  end
  local function count_rooms(rooms, makers, spared, maker)
    local count, idle_since = 0, 0
    for _, id in ipairs(redis.call('ZRANGE', rooms, 0, -1)) do
      if id ~= spared and (not maker or redis.call('HGET', makers, id) == maker) then
        count = count + 1
        if count == 1 then idle_since = tonumber(redis.call('ZSCORE', rooms, id)) end
      end
    end
    return {count, idle_since}
  end`;

const BODIES = {
  create: `
    local epoch, owner, seq, snapshot = unpack(ARGV)
    if redis.call('EXISTS', room) == 1 then return end
    redis.call('DEL', log)
    redis.call('HSET', room, 'epoch', epoch, 'owner', owner, 'seq', seq, 'ticked_at', 0,
      'snapshot', snapshot, 'snapshot_seq', seq)`,

  delete: `
    redis.call('DEL', room, log, rosters)
    redis.call('PUBLISH', log, '')`,

  read: `
    local since_epoch, since_seq = unpack(ARGV)
    local epoch, owner, seq = unpack(redis.call('HMGET', room, 'epoch', 'owner', 'seq'))
    if not epoch then return nil end
    if epoch == since_epoch then
      local entries = entries_after(since_seq)
      if since_seq + #entries == tonumber(seq) then return {epoch, owner, entries} end
    end
    local snapshot, snapshot_seq = unpack(redis.call('HMGET', room, 'snapshot', 'snapshot_seq'))
    return {epoch, owner, entries_after(snapshot_seq), snapshot}`,

  append: `
    local entry, count = unpack(ARGV)
    if redis.call('EXISTS', room) == 0 then return nil end
    if not count then return add(entry) end
    local last_count, last_seq = unpack(redis.call('HMGET', counter, 'counter', 'seq'))
    if last_count and tonumber(last_count) >= tonumber(count) then return tonumber(last_seq) end
    local seq = add(entry)
    redis.call('HSET', counter, 'counter', count, 'seq', seq)
    redis.call('PEXPIRE', counter, ${KEY_LIFETIME_MS})
    return seq`,

  tick: `
    local period, time = tonumber(ARGV[1]), now()
    local ticked_at = redis.call('HGET', room, 'ticked_at')
    if not ticked_at then return period end
    local since = time - ticked_at
    if since >= 0 and since < period then return period - since end
    local late = (since >= 0 and since < 2 * period) and since - period or 0
    redis.call('HSET', room, 'ticked_at', time - late)
    add('${JSON.stringify(TICK)}')
    return period - late`,

  compact: `
    local epoch, seq, snapshot = unpack(ARGV)
    local own_epoch, last = unpack(redis.call('HMGET', room, 'epoch', 'snapshot_seq'))
    if own_epoch ~= epoch or tonumber(last) >= tonumber(seq) then return end
    redis.call('XTRIM', log, 'MINID', last .. '-1')
    redis.call('HSET', room, 'snapshot', snapshot, 'snapshot_seq', seq)`,

  exchangeRosters: `
    local server, roster = unpack(ARGV)
    local time, present = now(), {}
    redis.call('HSET', rosters, server, string.format('%d %s', time, roster))
    redis.call('PEXPIRE', rosters, ${ROSTER_MS})
    local servers = redis.call('HKEYS', rosters)
    table.sort(servers)
    for _, each in ipairs(servers) do
      local spoke_at, theirs = string.match(redis.call('HGET', rosters, each), '(%d+) (.*)')
      if time - spoke_at < ${ROSTER_MS} then table.insert(present, theirs)
      else redis.call('HDEL', rosters, each) end
    end
    return present`,

  // The rest have keys of their own.
  enrol: `
    local rooms, makers = unpack(KEYS)
    local id, used_at, most, maker, makers_most = unpack(ARGV)
    if not redis.call('ZSCORE', rooms, id) then
      if redis.call('ZCARD', rooms) >= tonumber(most) then return 0 end
      if maker and count_rooms(rooms, makers, id, maker)[1] >= tonumber(makers_most) then return 0 end
      if maker then redis.call('HSET', makers, id, maker) end
    end
    redis.call('ZADD', rooms, used_at, id)
    return 1`,

  touch: `
    local id, used_at = unpack(ARGV)
    if redis.call('ZREM', KEYS[1], id) == 1 then redis.call('ZADD', KEYS[1], used_at, id) end`,

  countRooms: `
    return count_rooms(KEYS[1], KEYS[2], unpack(ARGV))`,

  idlestRoom: `
    local maker, used_by = unpack(ARGV)
    for _, id in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], 0, used_by)) do
      if redis.call('HGET', KEYS[2], id) == maker then return id end
    end`,

  countRemovals: `
    local cells, most, period = unpack(ARGV)
    if (redis.call('GET', KEYS[1]) or 0) + cells > tonumber(most) then return 0 end
    redis.call('SET', KEYS[1], 0, 'NX', 'PX', period)
    redis.call('INCRBY', KEYS[1], cells)
    return 1`,

  remember: `
    redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ${KEY_LIFETIME_MS})
    return redis.call('GET', KEYS[1])`,
};

export type ScriptName = keyof typeof BODIES;

/** For ioredis, which sends each by its digest, and loads it again if Redis has forgotten it. */
export const SCRIPTS = Object.fromEntries(
  Object.entries(BODIES).map(([name, body]) => [`petri_${name}`, { lua: PRELUDE + body }]),
);
