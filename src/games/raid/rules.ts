// A raid: guests, two fights with spoils after each, and a boss. Every step is one round of everyone's choices.
import { healed } from '../../engine/combat/index.js';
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
import { drawPacks, enemiesFor, NORMAL } from './cellars.js';
import { BOSS_IDS, type BossId, type FoeId } from './foes.js';
import { GUEST_IDS, newRaider, type Prize, PRIZES, type Raider, rewarded } from './heroes.js';
import { OMEN_IDS, type OmenId, OMENS } from './omens.js';

/** Scores are ranked within a season. A new one begins when the rules change too much for them to compare. */
export const SEASON = 2;
const PACKS = 2;
/** The health that a fallen hero gets back after a fight. */
const SECOND_WIND = 5;

export interface RaidState {
  /** Its difficulty, from 1 to 3. */
  level: number;
  season: number;
  /** Points for a win, besides those for its speed and health. */
  winBonus: number;
  /** Fixed when the team sets off. */
  omen?: OmenId | undefined;
  /** The fights before the boss. */
  packs: FoeId[][];
  boss: BossId;
  /** On offer after each pack; a small team sees only the first few. */
  spoils: Prize[][];
  phase: 'guests' | 'fight' | 'spoils' | 'won' | 'lost';
  /** Fights won. */
  depth: number;
  rounds: number;
  /** Between fights this has no foes standing. */
  team: Omit<TeamFight, 'allies'> & { allies: Raider[] };
  /** Who took which prize in the last round. */
  taken: { seat: number; prize: Prize }[];
  /** Those who have left, and whether that was in the last round. */
  gone: (Pick<Raider, 'seat' | 'guest'> & { isNews: boolean })[];
  /** By seat: damage dealt, and how often they gave each help to each friend, as `cover 2`. */
  deeds: Record<number, Record<string, number>>;
}

type Choices = NonNullable<Input['team']>;

export function start(seed: string, level = NORMAL): RaidState {
  const chance = chanceFrom(hashSeed(`cellars ${seed}`));
  return {
    level,
    season: SEASON,
    // With the points for its fights, a win is worth 1,000 a level, which no speed or health makes up for.
    winBonus: 1000 * level - 100 * (PACKS + 1),
    packs: drawPacks(chance, PACKS),
    boss: chance.pick(BOSS_IDS),
    spoils: Array.from({ length: PACKS }, () => chance.shuffle(PRIZES).slice(0, 4)),
    phase: 'guests',
    depth: 0,
    rounds: 0,
    team: { allies: [], foes: [], marks: [], bandages: 0, dice: hashSeed(`raid ${seed}`), round: 0, reports: [] },
    taken: [],
    gone: [],
    deeds: {},
  };
}

/** A round's input. The game has no clock, so its id names the omen of the week, which counts when the team sets off. */
export function roundOf(team: Choices, omen: OmenId): Input {
  return { kind: 'move', id: omen, team };
}

export function step(before: RaidState, input: Input): RaidState {
  const { team: choices } = input;
  if (!choices?.length) throw new Error('A raid moves only by the choices of its team.');
  if (before.phase === 'guests')
    return setOff({ ...before, omen: OMEN_IDS.find((id) => input.kind === 'move' && input.id === id) }, choices);
  const state = { ...withoutLeavers(before, choices), taken: [] };
  if (!state.team.allies.some(isUp)) return { ...state, phase: 'lost', team: { ...before.team, reports: [] } };
  if (state.phase === 'spoils') return nextFight(shareOut(state, choices));
  if (state.phase !== 'fight') throw new Error('The raid is over.');
  return fightRound(state, choices);
}

function setOff(state: RaidState, choices: Choices): RaidState {
  const omen = state.omen && OMENS[state.omen];
  const allies = choices.map(({ seat, move }, at) =>
    newRaider(
      seat,
      GUEST_IDS.find((id) => move === `guest:${id}`) ?? GUEST_IDS[at % GUEST_IDS.length] ?? 'doctor',
      omen,
    ),
  );
  const bandages = allies.length + (omen?.bandages ?? 0);
  return nextFight({ ...state, team: { ...state.team, allies, bandages } });
}

function withoutLeavers(state: RaidState, choices: Choices): RaidState {
  const isHere = ({ seat }: Raider): boolean => choices.some((choice) => choice.seat === seat);
  const { allies } = state.team;
  const gone = [
    ...state.gone.map((leaver) => ({ ...leaver, isNews: false })),
    ...allies.filter((ally) => !isHere(ally)).map(({ seat, guest }) => ({ seat, guest, isNews: true })),
  ];
  return { ...state, gone, team: { ...state.team, allies: allies.filter(isHere) } };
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
  const fitting = { size: allies.length, level: state.level, omen: state.omen && OMENS[state.omen] };
  const enemies = enemiesFor(state.packs[state.depth] ?? [state.boss], fitting, chanceFrom(hashSeed(`foes ${dice}`)));
  return { ...state, phase: 'fight', team: startTeamFight(allies, enemies, bandages, dice) as RaidState['team'] };
}

function fightRound(before: RaidState, choices: Choices): RaidState {
  const orders = new Map(choices.flatMap(({ seat, move }) => (move ? [[seat, orderOf(move)] as const] : [])));
  const team = stepTeamFight(before.team, orders) as RaidState['team'];
  const state = { ...before, team, rounds: before.rounds + 1, deeds: credited(before.deeds, team.reports) };
  if (team.foes.some(({ hp }) => hp > 0)) return team.allies.some(isUp) ? state : { ...state, phase: 'lost' };
  const depth = state.depth + 1;
  if (depth > state.packs.length) return { ...state, depth, phase: 'won' };
  const allies = team.allies.map((ally) => (isUp(ally) ? ally : { ...ally, hero: healed(ally.hero, SECOND_WIND) }));
  return { ...state, depth, phase: 'spoils', team: { ...team, allies } };
}

function orderOf(move: string): Order {
  const [is, which] = move.split(':');
  if (is === 'attack') return { is, foe: Number(which) };
  return is === 'cover' || is === 'mend' || is === 'setup' ? { is, friend: Number(which) } : { is: 'guard' };
}

function credited(before: RaidState['deeds'], reports: Report[]): RaidState['deeds'] {
  const deeds = { ...before };
  for (const report of reports) {
    if (report.is !== 'hit' && !('friend' in report)) continue;
    const [key, amount] = 'friend' in report ? [`${report.is} ${report.friend}`, 1] : ['damage', report.amount];
    const own = deeds[report.seat];
    deeds[report.seat] = { ...own, [key]: (own?.[key] ?? 0) + amount };
  }
  return deeds;
}

/** Scores how far the team got, and on a win its difficulty, speed and health. Teams of any size compare. */
export function scoreOf({ depth, phase, rounds, winBonus, team: { allies } }: RaidState): number {
  const health = allies.reduce((sum, { hero }) => sum + hero.hp, 0) / allies.length;
  return 100 * depth + (phase === 'won' ? winBonus + Math.max(0, 10 * (35 - rounds)) + Math.round(5 * health) : 0);
}
