// Turns a raid that the first season saved into today's shape. No other file of the raid knows the old one.
import { chanceFrom } from '../../engine/chance.js';
import { drawPacks } from './cellars.js';
import { newRaider } from './heroes.js';
import { type RaidState, start } from './rules.js';

const ADDED = { level: 1, season: 1, winBonus: 200, gone: [] } satisfies Partial<RaidState>;

type Save = RaidState | Omit<RaidState, keyof typeof ADDED>;

/**
 * One that has set off keeps its heroes, its present foes, its four fights and its scoring, and ranks in season 1. The
 * fights ahead are today's, on easy since there is one more of them. One that has not set off keeps only its boss.
 */
export function upgrade(save: Save): RaidState {
  if ('level' in save) return save;
  const { phase, boss, packs, team } = save;
  if (phase === 'guests') return { ...start(JSON.stringify(team.dice)), boss };
  const allies = team.allies.map((ally) => ({ ...newRaider(ally.seat, ally.guest), ...ally }));
  return { ...save, ...ADDED, packs: drawPacks(chanceFrom(team.dice), packs.length), team: { ...team, allies } };
}
