// A raid: guests, three fights with spoils after each, and a boss. Every step is one round of everyone's choices.
import { type EnemyId, healed } from '../../engine/combat/index.js';
import {
  isUp,
  type Order,
  type Report,
  startTeamFight,
  stepTeamFight,
  type TeamFight,
} from '../../engine/combat/team.js';
import { hashSeed } from '../../engine/dice.js';
import type { Input } from '../../engine/game.js';
import { chanceFrom } from '../../engine/chance.js';
import { BOSS_IDS, bossFor, type BossId, LARGE, packFor, SMALL } from './cellars.js';
import { GUEST_IDS, newRaider, type Prize, PRIZES, type Raider, rewarded } from './heroes.js';

export const FIGHTS = 4;
/** The health that a fallen hero gets back after a fight. */
const SECOND_WIND = 5;

export interface RaidState {
  packs: EnemyId[][];
  boss: BossId;
  /** On offer after each of the first three fights; a small team sees only the first few. */
  spoils: Prize[][];
  phase: 'guests' | 'fight' | 'spoils' | 'won' | 'lost';
  /** Fights won. */
  depth: number;
  rounds: number;
  /** Between fights this has no foes standing. */
  team: Omit<TeamFight, 'allies'> & { allies: Raider[] };
  /** Who took which prize in the last round. */
  taken: { seat: number; prize: Prize }[];
  /** By seat: damage dealt, and how often they gave each help to each friend, as `cover 2`. */
  deeds: Record<number, Record<string, number>>;
}

type Choices = NonNullable<Input['team']>;

export function start(seed: string): RaidState {
  const chance = chanceFrom(hashSeed(`cellars ${seed}`));
  const [small, large] = [chance.shuffle(SMALL), chance.shuffle(LARGE)];
  return {
    packs: [small.slice(0, 2), [...large.slice(0, 1), ...small.slice(2, 3)], large.slice(1, 3)],
    boss: chance.pick(BOSS_IDS),
    spoils: Array.from({ length: FIGHTS - 1 }, () => chance.shuffle(PRIZES).slice(0, 4)),
    phase: 'guests',
    depth: 0,
    rounds: 0,
    team: { allies: [], foes: [], marks: [], bandages: 0, dice: hashSeed(`raid ${seed}`), round: 0, reports: [] },
    taken: [],
    deeds: {},
  };
}

export function step(before: RaidState, { team: choices }: Input): RaidState {
  if (!choices?.length) throw new Error('A raid moves only by the choices of its team.');
  if (before.phase === 'guests') {
    const allies = choices.map(({ seat, move }, at) =>
      newRaider(seat, GUEST_IDS.find((id) => move === `guest:${id}`) ?? GUEST_IDS[at % GUEST_IDS.length] ?? 'doctor'),
    );
    return nextFight({ ...before, team: { ...before.team, allies, bandages: allies.length + 1 } });
  }
  // A player who has left the raid is dropped from the team.
  const allies = before.team.allies.filter(({ seat }) => choices.some((choice) => choice.seat === seat));
  const state = { ...before, team: { ...before.team, allies }, taken: [] };
  if (!allies.some(isUp)) return { ...state, phase: 'lost', team: { ...before.team, reports: [] } };
  if (state.phase === 'spoils') return nextFight(shareOut(state, choices));
  if (state.phase !== 'fight') throw new Error('The raid is over.');
  return fightRound(state, choices);
}

export function prizesOf({ spoils, depth, team }: RaidState): Prize[] {
  return (spoils[depth - 1] ?? []).slice(0, Math.max(2, Math.ceil((team.allies.length * 2) / 3)));
}

/** A prize that several want goes to whoever has had fewest. The others rest. */
function shareOut(state: RaidState, choices: Choices): RaidState {
  const { allies } = state.team;
  const taken = prizesOf(state).flatMap((prize) => {
    const wanting = allies.filter(({ seat }) =>
      choices.some((choice) => choice.seat === seat && choice.move === `take:${prize}`),
    );
    const [winner] = wanting.sort((a, b) => a.spoils - b.spoils);
    return winner ? { seat: winner.seat, prize } : [];
  });
  const after = allies.map((ally) => rewarded(ally, taken.find(({ seat }) => seat === ally.seat)?.prize));
  return { ...state, taken, team: { ...state.team, allies: after } };
}

function nextFight(state: RaidState): RaidState {
  const { allies, bandages, dice } = state.team;
  const pack = state.packs[state.depth];
  const enemies = pack ? packFor(pack, allies.length) : bossFor(state.boss, allies.length);
  return { ...state, phase: 'fight', team: startTeamFight(allies, enemies, bandages, dice) as RaidState['team'] };
}

function fightRound(before: RaidState, choices: Choices): RaidState {
  const orders = new Map(choices.map(({ seat, move }) => [seat, orderOf(move)]));
  const team = stepTeamFight(before.team, orders) as RaidState['team'];
  const state = { ...before, team, rounds: before.rounds + 1, deeds: credited(before.deeds, team.reports) };
  if (team.foes.some(({ hp }) => hp > 0)) return team.allies.some(isUp) ? state : { ...state, phase: 'lost' };
  const depth = state.depth + 1;
  if (depth === FIGHTS) return { ...state, depth, phase: 'won' };
  const allies = team.allies.map((ally) => (isUp(ally) ? ally : { ...ally, hero: healed(ally.hero, SECOND_WIND) }));
  return { ...state, depth, phase: 'spoils', team: { ...team, allies } };
}

function orderOf(move = ''): Order {
  const [is, which] = move.split(':');
  if (is === 'attack') return { is, foe: Number(which) };
  return is === 'cover' || is === 'mend' || is === 'setup' ? { is, friend: Number(which) } : { is: 'guard' };
}

function credited(before: RaidState['deeds'], reports: Report[]): RaidState['deeds'] {
  const deeds = structuredClone(before);
  for (const report of reports) {
    if (report.is !== 'hit' && !('friend' in report)) continue;
    const [key, amount] = 'friend' in report ? [`${report.is} ${report.friend}`, 1] : ['damage', report.amount];
    const own = (deeds[report.seat] ??= {});
    own[key] = (own[key] ?? 0) + amount;
  }
  return deeds;
}

/** Scores how far the team got, and on a win its speed and health. Teams of any size compare. */
export function scoreOf({ depth, phase, rounds, team: { allies } }: RaidState): number {
  const health = allies.reduce((sum, { hero }) => sum + hero.hp, 0) / allies.length;
  return 100 * depth + (phase === 'won' ? 200 + Math.max(0, 10 * (35 - rounds)) + Math.round(5 * health) : 0);
}
