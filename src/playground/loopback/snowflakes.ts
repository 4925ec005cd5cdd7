const DISCORD_EPOCH = 1_420_070_400_000;
const TIME_SHIFT = 22n;
const FIRST_DAY = {
  user: Date.UTC(2024, 0),
  guild: Date.UTC(2024, 1),
  channel: Date.UTC(2024, 2),
  role: Date.UTC(2024, 3),
};

let serial = 0;

function snowflake(time: number, low: number): string {
  return String((BigInt(time - DISCORD_EPOCH) << TIME_SHIFT) | BigInt(low));
}

export function newId(): string {
  serial = (serial + 1) % 2 ** Number(TIME_SHIFT);
  return snowflake(Date.now(), serial);
}

/** Makes new ids larger than an earlier run's id, so that none repeats it even if the clock has been set back. */
export function reserveId(id: string): void {
  serial = Math.max(serial, Number(BigInt.asUintN(Number(TIME_SHIFT), BigInt(id))));
}

/** An id that is the same on every run, so saved games keep their owners. Consecutive servers land on consecutive shards. */
export function nthId(kind: keyof typeof FIRST_DAY, n: number): string {
  return snowflake(FIRST_DAY[kind] + n, 0);
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> TIME_SHIFT) + DISCORD_EPOCH;
}

/** Whatever happens outside a server goes to shard 0. */
export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId && shardCount > 1 ? Number((BigInt(guildId) >> TIME_SHIFT) % BigInt(shardCount)) : 0;
}
