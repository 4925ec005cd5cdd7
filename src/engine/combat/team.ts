// Several heroes against the same foes. Each hero's part of a round is an ordinary fight, which shares its foes.
import { between, type Dice, succeeds } from '../dice.js';
import { hurtFoe } from './draft.js';
import { foeActs, type DelayedEffect } from './foe-turn.js';
import { startFight } from './fight.js';
import { healed } from './hero.js';
import { attack } from './hero-turn.js';
import { attackOn, intentOf, reachOf, standing } from './odds.js';
import { expireConditions, prepareNextRound, dismissFollowers, applyPoisonAndFatigue } from './round.js';
import type { Twists } from './twists.js';
import type { Condition, Enemy, Fight, FightEvent, Foe, Hero } from './types.js';

export const HAUNTING = 2;

export interface Ally {
  seat: number;
  hero: Hero;
  condition: Condition;
  twists: Twists;
  /** How much this ally heals a friend, and how much damage their set-up adds to a friend's blow. */
  mends: number;
  setsUp: number;
  /** After a round of guarding or helping, their next attack is sure and does this much more. */
  poise: number;
}

export interface TeamFight {
  allies: Ally[];
  foes: Foe[];
  /** For each foe, the seats that it will strike. */
  marks: number[][];
  /** The team's shared bandages. Each heal uses one. */
  bandages: number;
  dice: Dice;
  round: number;
  reports: Report[];
}

export type Help = 'cover' | 'mend' | 'setup';
export type Order = { is: 'guard' } | { is: 'attack'; foe: number } | { is: Help; friend: number };

/** A foe's slot and the step of its pattern, or the fight's length. */
export type Cause = { foe: number; step: number } | 'fatigue';

/** What the last round brought about. */
export type Report =
  | { is: 'hit' | 'haunt'; seat: number; foe: number; amount: number }
  | { is: Help | 'revive'; seat: number; friend: number }
  | { is: 'wasted' | 'away'; seat: number }
  | { is: 'hurt'; seat: number; amount: number; by?: Cause }
  | { is: 'foe'; event: FightEvent };

export function startTeamFight(allies: Ally[], enemies: Enemy[], bandages: number, dice: Dice): TeamFight {
  const { foes } = startFight({ hero: firstOf(allies).hero, enemies, dice, canFlee: false });
  const team = {
    allies: allies.map((ally) => ({ ...ally, condition: {} })),
    foes,
    marks: [],
    bandages,
    dice,
    round: 1,
    reports: [],
  };
  markVictims(team);
  return team;
}

/** The team's fight as a solo fight of one ally. */
export function sideOf(team: TeamFight, { hero, condition, twists }: Ally = firstOf(team.allies)): Fight {
  return { hero, condition, twists, foes: team.foes, dice: team.dice, round: team.round, canFlee: false, events: [] };
}

export function isUp({ hero }: Ally): boolean {
  return hero.hp > 0;
}

/** Never changes `before`. Help comes first, then blows, then the foes. Whoever has no order guards. */
export function stepTeamFight(before: TeamFight, orders: Map<number, Order>): TeamFight {
  const team: TeamFight = {
    ...before,
    allies: before.allies.map((ally) => ({ ...ally, hero: { ...ally.hero }, condition: { ...ally.condition } })),
    foes: before.foes.map((foe) => ({ ...foe })),
    reports: [],
  };
  const events: FightEvent[] = [];
  /** Runs one hero's part on the shared dice. */
  const as = <T>(ally: Ally, part: (side: Fight) => T): [T, FightEvent[]] => {
    const side = sideOf(team, ally);
    const hp = side.hero.hp;
    const result = part(side);
    team.dice = side.dice;
    if (side.hero.hp < hp)
      team.reports.push({ is: 'hurt', seat: ally.seat, amount: hp - side.hero.hp, ...causeIn(side) });
    events.push(...side.events);
    return [result, side.events];
  };

  const { guards, covers, setUps } = help(team, orders);
  const haunted = strikeBlows(team, orders, setUps, as);
  as(firstOf(team.allies), dismissFollowers);

  const delayed: DelayedEffect[] = [];
  for (const foe of standing(sideOf(team))) {
    const intent = intentOf(foe);
    const marks = intent.kind === 'strike' ? (team.marks[team.foes.indexOf(foe)] ?? []) : [undefined];
    for (const seat of marks) {
      const cover = covers.get(seat ?? -1);
      const victim =
        [cover, allyAt(team, seat)].find((ally) => ally && isUp(ally)) ??
        (seat === undefined ? team.allies[0] : undefined);
      if (!victim || foe.hp === 0) continue;
      const isGuarded = victim === cover || (guards.has(victim) && !(intent.kind === 'strike' && intent.pins));
      const [more, happened] = as(victim, (side) => foeActs(side, foe, isGuarded ? 'guard' : 'open'));
      delayed.push(...more);
      if (happened.some(({ type }) => type === 'idled' || type === 'interrupted')) break;
    }
  }
  for (const foe of haunted) foe.fury = (foe.fury ?? 0) + HAUNTING;

  as(firstOf(team.allies), dismissFollowers);
  if (standing(sideOf(team)).length > 0) {
    for (const ally of team.allies.filter(isUp)) as(ally, applyPoisonAndFatigue);
    for (const { condition } of team.allies) expireConditions(condition);
    prepareNextRound({ ...sideOf(team), events }, delayed);
    team.round += 1;
    markVictims(team);
  }
  team.reports.push(
    ...events.flatMap((event): Report[] => (NOTABLE.includes(event.type) ? [{ is: 'foe', event }] : [])),
  );
  return team;
}

function causeIn({ events, foes }: Fight): { by?: Cause } {
  for (const event of events) {
    if (event.type === 'tired') return { by: 'fatigue' };
    if (event.type === 'struck' || event.type === 'countered')
      return { by: { foe: event.foe, step: foes[event.foe]?.step ?? 0 } };
  }
  return {};
}

const NOTABLE: FightEvent['type'][] = ['fell', 'interrupted', 'regrew', 'countered', 'struck', 'acted'];

type As = <T>(ally: Ally, part: (side: Fight) => T) => [T, FightEvent[]];

/** A friend gets each kind of help once a round. Help that cannot be given becomes a guard. */
function help(
  team: TeamFight,
  orders: Map<number, Order>,
): { guards: Set<Ally>; covers: Map<number, Ally>; setUps: Map<number, number> } {
  const [guards, covers, setUps] = [new Set<Ally>(), new Map<number, Ally>(), new Map<number, number>()];
  const wasUp = team.allies.filter(isUp);
  for (const ally of team.allies) {
    const order = orders.get(ally.seat) ?? { is: 'guard' };
    if (order.is === 'attack') continue;
    const friend = order.is === 'guard' ? undefined : allyAt(team, order.friend);
    const canAct = wasUp.includes(ally);
    if (canAct) ally.condition.poised = ally.poise;
    if (canAct && !orders.has(ally.seat)) team.reports.push({ is: 'away', seat: ally.seat });
    const report = (is: Help | 'revive'): void =>
      void team.reports.push({ is, seat: ally.seat, friend: friend?.seat ?? 0 });

    if (
      friend &&
      order.is === 'setup' &&
      wasUp.includes(friend) &&
      orders.get(friend.seat)?.is === 'attack' &&
      !setUps.has(friend.seat)
    ) {
      setUps.set(friend.seat, ally.setsUp);
      report('setup');
    } else if (friend && order.is === 'mend' && canAct && team.bandages > 0 && friend.hero.hp < friend.hero.maxHp) {
      report(isUp(friend) ? 'mend' : 'revive');
      team.bandages -= 1;
      friend.hero = healed(friend.hero, ally.mends);
      delete friend.condition.poison;
    } else {
      if (canAct) guards.add(ally);
      if (friend && order.is === 'cover' && canAct && !covers.has(friend.seat)) {
        covers.set(friend.seat, ally);
        report('cover');
      } else if (order.is !== 'guard') team.reports.push({ is: 'wasted', seat: ally.seat });
    }
  }
  return { guards, covers, setUps };
}

/** The fallen haunt a foe instead, which softens its blows this round. Returns each foe as often as it was haunted. */
function strikeBlows(team: TeamFight, orders: Map<number, Order>, setUps: Map<number, number>, as: As): Foe[] {
  const haunted: Foe[] = [];
  for (const ally of team.allies) {
    const { seat, condition } = ally;
    const order = orders.get(seat);
    const target = order?.is === 'attack' && [team.foes[order.foe], ...team.foes].find((foe) => foe && foe.hp > 0);
    if (!target) continue;
    if (!isUp(ally)) {
      target.fury = (target.fury ?? 0) - HAUNTING;
      haunted.push(target);
      team.reports.push({ is: 'haunt', seat, foe: team.foes.indexOf(target), amount: HAUNTING });
      continue;
    }
    const bonus = setUps.get(seat);
    if (bonus) condition.poised = (condition.poised ?? 0) + bonus;
    const [blows] = as(ally, (side) => swing(side, target, Boolean(bonus)));
    for (const { foe, damage = 0 } of blows) team.reports.push({ is: 'hit', seat, foe, amount: damage });
  }
  return haunted;
}

/** Poise and a set-up count against the target alone. Others in reach get a plain blow, for 1 less. */
function swing(side: Fight, target: Foe, isSetUp: boolean): { foe: number; damage?: number }[] {
  const { twists = {} } = side;
  const reach = reachOf(side);
  const others = standing(side)
    .filter((foe) => foe !== target)
    .slice(0, reach - 1);
  side.twists = { ...twists, reach: (twists.reach ?? 0) + 1 - reach, ...(isSetUp && { pierce: 1 }) };
  attack(side, target);
  side.twists = twists;
  const splashes = others.flatMap((foe) => {
    const { chance, min, max } = attackOn(side, foe);
    if (!succeeds(side, chance)) return [];
    const damage = Math.max(1, between(side, min, max) - 1);
    hurtFoe(side, foe, damage);
    return { foe: side.foes.indexOf(foe), damage };
  });
  return [...side.events.flatMap((event) => (event.type === 'attacked' ? event.blows : [])), ...splashes];
}

function markVictims(team: TeamFight): void {
  team.marks = team.foes.map((foe) => {
    const intent = intentOf(foe);
    const left = team.allies.filter(isUp).map(({ seat }) => seat);
    const count = foe.hp > 0 && intent.kind === 'strike' ? Math.min(intent.marks ?? 1, left.length) : 0;
    return Array.from({ length: count })
      .flatMap(() => left.splice(between(team, 0, left.length - 1), 1))
      .sort((a, b) => a - b);
  });
}

function allyAt({ allies }: Pick<TeamFight, 'allies'>, seat: number | undefined): Ally | undefined {
  return allies.find((ally) => ally.seat === seat);
}

function firstOf([ally]: Ally[]): Ally {
  if (!ally) throw new Error('A team needs a hero');
  return ally;
}
