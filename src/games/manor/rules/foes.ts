import {
  type Enemy,
  type ManorFoeId,
  type Fight,
  type Foe,
  likelyLoss,
  MAX_FOES,
  raised,
  startFight,
} from '../../../engine/combat/index.js';
import { must } from '../../../engine/must.js';
import { added, type Twists } from '../content/twists.js';
import { type Draft, type ManorState, roomAt, twist } from '../state.js';
import { twistsNow } from './clock.js';
import { musteredHealth } from './nights.js';

const DANGERS = [
  ['trifling', 0.1],
  ['risky', 0.35],
  ['dangerous', 0.7],
] as const;

/** A room's fight, as it would begin now. */
export function fightIn(state: ManorState, index = state.at, isAmbush = false): Fight {
  const { foes = [], loot } = roomAt(state, index);
  const hasRat = twist(state, 'rats') > 0 && foes.length < MAX_FOES;
  const enemies = [...foes, ...(hasRat ? (['rat'] as const) : [])].map((id, slot): Enemy => {
    const item = loot?.[slot];
    const prize = item && { carries: must(state.house.items[item], item), coward: true };
    return { ...enemyOf(state, id), ...prize };
  });
  const ambush = isAmbush || twist(state, 'ambush') > 0;
  const canFlee = index !== state.house.study && !twist(state, 'noFlight');
  return startFight({
    hero: state.hero,
    enemies,
    dice: state.dice,
    canFlee,
    ambush,
    twists: fightTwists(state, index),
  });
}

export function butlersFight(state: ManorState): Fight {
  const { hero, dice } = state;
  const [enemies, ambush] = [[enemyOf(state, 'butler')], twist(state, 'ambush') > 0];
  return startFight({ hero, enemies, dice, canFlee: false, ambush, twists: fightTwists(state) });
}

/** A fight that goes on past midnight. Only the stroke itself heals a master. */
export function afterMidnight(draft: Draft, fight: Fight, wasLate: boolean): Fight {
  const late = { ...fight, twists: fightTwists(draft) };
  if (wasLate || !twist(draft, 'lateFights')) return late;
  const isHealed = ({ enemy, hp }: Foe): boolean => enemy.tier > 3 && hp > 0 && hp < enemy.maxHp;
  for (const { enemy } of fight.foes.filter(isHealed))
    draft.news.push(`**${enemy.name}** drinks in all twelve strokes, and is as good as new.`);
  return { ...late, foes: fight.foes.map((foe) => (isHealed(foe) ? { ...foe, hp: foe.enemy.maxHp } : foe)) };
}

function fightTwists(state: ManorState, index = state.at): Twists {
  const wealth = twist(state, 'wealth');
  const twists = wealth ? added(twistsNow(state), { might: Math.floor(state.coins / wealth) }) : twistsNow(state);
  if (index === state.house.study) return twists;
  return added(twists, { tierDamage: twist(state, 'lairDamage'), foeDamage: twist(state, 'jangle') * state.keys });
}

/** How a room's fight would go for the player as they are now. */
export function dangerIn(state: ManorState, index: number): (typeof DANGERS)[number][0] | 'deadly' {
  const share = likelyLoss(fightIn(state, index)) / state.hero.hp;
  return DANGERS.find(([, most]) => share < most)?.[0] ?? 'deadly';
}

function enemyOf(state: ManorState, id: ManorFoeId): Enemy {
  const enemy = must(state.house.enemies[id], `enemy ${id}`);
  const { foeHealth = 0, masterHealth = 0, foeArmour, foeRegen, foeVengeful, foeUndead } = twistsNow(state);
  const [extra, mustered] = enemy.tier > 3 ? [masterHealth, musteredHealth(state)] : [0, 0];
  return {
    ...enemy,
    maxHp: enemy.tier === 0 ? enemy.maxHp : raised(enemy.maxHp, foeHealth + extra) + mustered,
    ...(foeArmour && { armour: (enemy.armour ?? 0) + foeArmour }),
    ...(foeRegen && { regen: (enemy.regen ?? 0) + foeRegen }),
    ...(foeVengeful && { vengeful: (enemy.vengeful ?? 0) + foeVengeful }),
    ...(foeUndead && { undead: true }),
  };
}
