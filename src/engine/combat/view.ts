import { type Say, sayIn, type MessageId } from '../../locales/index.js';
import { listOf } from '../../text/list.js';
import type { Panel, Scene } from '../game.js';
import { nextIntent } from './foe-turn.js';
import { inHand } from './hero.js';
import { movesOf } from './moves.js';
import { enemyName, foeName, itemName, moveName, weaponName } from './names.js';
import * as odds from './odds.js';
import { recountFight } from './recount.js';
import type { Fight, Foe, Intent, Strike } from './types.js';
import { healthBar, present, weaponTraits } from './words.js';

// oxfmt-ignore
const SIGNS = {
  strike: '⚔️', wait: '⏳', leave: '💨', summon: '🔔', heal: '💚', shield: '🛡️', rally: '📣', harden: '🛡️', counter: '↩️',
  bait: '😤', open: '🎯',
};

export function viewFight(
  fight: Fight,
  heroName: string,
  say: Say = sayIn(),
): Pick<Scene, 'text' | 'panels' | 'moves'> {
  const foes = fight.foes.flatMap((foe, slot) => (foe.hp > 0 ? [foePanel(fight, foe, slot, say)] : []));
  return {
    text: present([recountFight(fight, say), warning(fight, say)]).join('\n\n'),
    panels: [...foes, heroPanel(fight, heroName, say)],
    moves: movesOf(fight, say),
  };
}

function warning(fight: Fight, say: Say): string | false {
  const { hp, items } = fight.hero;
  const [open, guarded] = [odds.worstCase(fight, false), odds.worstCase(fight, true)];
  if (Math.max(open, guarded) < hp || odds.canRefuseDeath(fight)) return false;
  if (open < hp) return `${say('fight-warning')} ${say('fight-warning-if-guard')}`;
  const feather = items.find(({ effect }) => effect?.kind === 'revive');
  const hope = feather
    ? say('fight-warning-revive', { item: itemName(feather, say, '.object') })
    : say(guarded < hp ? 'fight-warning-guard' : 'fight-warning-no-guard');
  return `${say('fight-warning')} ${hope}`;
}

function health(hp: number, maxHp: number): string {
  return `${healthBar(hp, maxHp)} ${hp}/${maxHp}`;
}

export function foePanel(fight: Fight, foe: Foe, slot: number, say: Say): Panel {
  const hints = [...forecast(fight, foe, say), ...traits(foe, fight.round === 1, say)].join(' · ');
  return {
    title: `${foe.enemy.emoji} ${foeName(fight, slot, say)} ${health(foe.hp, foe.enemy.maxHp)}`.trimStart(),
    text: present([nextMove(fight, foe, say), hints && `*${hints}*`]).join('\n'),
  };
}

function nextMove(fight: Fight, foe: Foe, say: Say): string {
  if (foe.stunned) return `💫 ${say('fight-intent-stunned', { moves: foe.stunned })}`;
  const intent = odds.intentOf(foe);
  return `${signOf(intent)} ${describeMove(fight, foe, intent, say)}`;
}

function signOf(intent: Intent): string {
  return intent.kind === 'strike' && intent.heavy ? '💥' : SIGNS[intent.kind];
}

function describeMove(fight: Fight, foe: Foe, intent: Intent, say: Say): string {
  const move = moveName(foe.enemy, intent, say);
  switch (intent.kind) {
    case 'strike':
      return strikeLine(fight, foe, intent, say);
    case 'wait':
      return countdown(foe, move, say);
    case 'leave':
      return say('fight-intent-leave', { move });
    case 'summon':
      return say('fight-intent-summon', { move, name: enemyName(intent.enemy, say) });
    default:
      return say(`fight-intent-${intent.kind}`, { move, amount: intent.amount });
  }
}

function strikeLine(fight: Fight, foe: Foe, strike: Intent & Strike, say: Say): string {
  const breaksAt = odds.breakingPoint(fight, strike);
  // A snare only stops a flight.
  const matters = !fight.twists?.immune && (strike.rider !== 'snare' || fight.canFlee);
  const parts = present([
    say('fight-intent-strike', { move: moveName(foe.enemy, strike, say), ...odds.blowOf(fight, foe, strike) }),
    strike.rider && matters && say(`fight-rider-${strike.rider}`),
    breaksAt && say('fight-strike-breaks', { damage: breaksAt }),
    strike.feint && say('fight-strike-feint'),
    strike.explodes && say('fight-strike-explodes'),
  ]);
  return listOf(say, parts);
}

function countdown(foe: Foe, move: string, say: Say): string {
  const pattern = odds.patternOf(foe);
  const ahead = [...pattern.slice(foe.step + 1), ...pattern];
  const wait = ahead.findIndex(({ kind }) => kind !== 'wait');
  const next = ahead[wait];
  return next ? say('fight-intent-wait', { move, next: moveName(foe.enemy, next, say), rounds: wait + 1 }) : move;
}

/** What a player needs to plan against a master. */
function forecast(fight: Fight, foe: Foe, say: Say): string[] {
  const { enemy, phased = 0 } = foe;
  if (!enemy.phases) return [];
  const [next, phase] = [nextIntent(fight, foe), enemy.phases[Number(phased)]];
  const isFeint = next.kind === 'strike' && next.feint;
  return present([
    (foe.stunned ?? 0) < 2 &&
      say('fight-trait-next', { move: isFeint ? say('fight-feint') : `${signOf(next)} ${moveName(enemy, next, say)}` }),
    phase && say('fight-trait-changes', { health: odds.thresholdOf(enemy, phase) }),
    ...(foe === odds.judgeOf(fight) ? penances(fight, say) : []),
  ]);
}

function penances(fight: Fight, say: Say): string[] {
  if (fight.round === 1 && !fight.condition.routine)
    return [say(odds.judgeOf(fight)?.enemy.penance ? 'fight-trait-penance' : 'fight-trait-learns')];
  return (['attack', 'guard'] as const).flatMap((move) => {
    const amount = odds.penanceFor(fight, move);
    return amount > 0 ? say(`fight-trait-routine-${move}`, { amount }) : [];
  });
}

/** All of a foe's traits show in the first round. Later, to save space, only those that affect this round's choice do. */
function traits(foe: Foe, isNew: boolean, say: Say): string[] {
  const { enemy } = foe;
  const armour = (enemy.armour ?? 0) + (foe.ward ?? 0);
  const nature = present<MessageId>([
    enemy.evasion && 'fight-trait-evasion',
    enemy.vengeful && 'fight-trait-vengeful',
    enemy.grows && 'fight-trait-grows',
    enemy.pack && !foe.loot && 'fight-trait-pack',
    enemy.coward && 'fight-trait-coward',
    enemy.swarm && 'fight-trait-swarm',
    enemy.mimic && 'fight-trait-mimic',
    enemy.phase && 'fight-trait-phase',
    enemy.undead && 'fight-trait-undead',
    foe.summoned && 'fight-trait-summoned',
  ]);
  return present([
    foe.loot && say('fight-trait-loot', { name: itemName(foe.loot, say) }),
    armour && say('fight-trait-armour', { amount: armour }),
    enemy.backfire && say('fight-trait-backfire', { amount: odds.backfireOf(foe) }),
    enemy.regen && say('fight-trait-regen', { amount: enemy.regen }),
    ...(isNew ? nature.map((id) => say(id)) : []),
  ]);
}

function heroPanel(fight: Fight, name: string, say: Say): Panel {
  const { hero, condition } = fight;
  const weapon = inHand(hero);
  const states = present([
    condition.poison && say('fight-state-poison', { damage: odds.POISON_DAMAGE, rounds: condition.poison }),
    condition.blind && say('fight-state-blind', { aim: odds.BLIND_AIM }),
    condition.weaken && say('fight-state-weaken', { damage: odds.WEAKEN_DAMAGE }),
    condition.snare && say('fight-state-snare'),
    condition.smoke && say('fight-state-smoke'),
    odds.fatigue(fight) && say('fight-state-tired', { damage: odds.fatigue(fight) }),
  ]).join(' · ');
  const arms = present([
    weaponName(weapon, say),
    odds.isEmpty(fight) && say('fight-weapon-empty'),
    ...weaponTraits(weapon, say),
  ]);
  return {
    title: `${name} ${health(hero.hp, hero.maxHp)}`,
    text: present([`🗡️ ${listOf(say, arms)}`, states && `*${states}*`]).join('\n'),
  };
}
