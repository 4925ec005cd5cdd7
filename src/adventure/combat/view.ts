import type { Panel, Scene } from '../game.js';
import { inHand } from './hero.js';
import { movesOf } from './moves.js';
import * as odds from './odds.js';
import { recountFight } from './recount.js';
import type { Fight, Foe, Intent, Rider, Strike } from './types.js';
import { emojiOf, foeName, healthBar, present, weaponTraits } from './words.js';

const RIDERS: Record<Rider, string> = {
  poison: 'poisons',
  drain: 'heals itself',
  steal: 'steals an item',
  blind: 'blinds',
  snare: 'stops you fleeing',
  weaken: 'weakens',
};

export function viewFight(fight: Fight, heroName: string): Pick<Scene, 'text' | 'panels' | 'moves'> {
  const foes = fight.foes.flatMap((foe, slot) => (foe.hp > 0 ? [foePanel(fight, foe, slot)] : []));
  return {
    text: present([recountFight(fight), warning(fight)]).join('\n\n'),
    panels: [...foes, heroPanel(fight, heroName)],
    moves: movesOf(fight),
  };
}

function warning(fight: Fight): string | false {
  const { hp, items } = fight.hero;
  if (odds.worstCase(fight, false) < hp) return false;
  const feather = items.find(({ effect }) => effect?.kind === 'revive');
  const guard = odds.worstCase(fight, true) < hp ? 'A guard would save you.' : 'A guard may not be enough.';
  return `☠️ **This round could kill you.** ${feather ? `Your ${feather.name.toLowerCase()} would bring you back.` : guard}`;
}

function health(hp: number, maxHp: number): string {
  return `${healthBar(hp, maxHp)} ${hp}/${maxHp}`;
}

function foePanel(fight: Fight, foe: Foe, slot: number): Panel {
  const hints = traits(foe, fight.round === 1).join(' · ');
  return {
    title: `${emojiOf(foe.enemy)} ${foeName(fight, slot)} ${health(foe.hp, foe.enemy.maxHp)}`,
    text: present([nextMove(fight, foe), hints && `*${hints}*`]).join('\n'),
  };
}

function nextMove(fight: Fight, foe: Foe): string {
  if (foe.stunned) return `💫 Loses ${foe.stunned > 1 ? `${foe.stunned} moves` : 'this move'}`;
  const intent = odds.intentOf(foe);
  switch (intent.kind) {
    case 'strike':
      return strikeLine(fight, foe, intent);
    case 'wait':
      return `⏳ ${intent.name}: ${countdown(foe)}`;
    case 'leave':
      return `💨 ${intent.name}: leaves for good`;
    case 'heal':
      return `💚 ${intent.name}: heals every foe ${intent.amount}`;
    case 'shield':
      return `🛡️ ${intent.name}: +${intent.amount} armour to allies next round`;
    case 'rally':
      return `📣 ${intent.name}: +${intent.amount} damage to allies`;
    case 'harden':
      return `🛡️ ${intent.name}: +${intent.amount} armour this round`;
    case 'counter':
      return `↩️ ${intent.name}: counters for ${intent.amount} if attacked`;
    case 'summon':
      return `🔔 ${intent.name}: summons a ${intent.enemy.name.toLowerCase()}`;
  }
}

function strikeLine(fight: Fight, foe: Foe, strike: Intent & Strike): string {
  const { chance, damage, hits } = odds.blowOf(fight, foe, strike);
  const breaksAt = odds.breakingPoint(fight, strike);
  return present([
    `${strike.heavy ? '💥' : '⚔️'} ${strike.name}: ${chance}% for **${damage}**${hits > 1 ? ` ×${hits}` : ''}`,
    strike.rider && !fight.twists?.immune && RIDERS[strike.rider],
    breaksAt && `deal ${breaksAt} to stop it`,
    strike.explodes && 'then dies',
  ]).join(', ');
}

function countdown(foe: Foe): string {
  const pattern = odds.patternOf(foe);
  const ahead = [...pattern.slice(foe.step + 1), ...pattern];
  const wait = ahead.findIndex(({ kind }) => kind !== 'wait');
  return `${ahead[wait]?.name ?? 'nothing'} ${wait > 0 ? `in ${wait + 1} rounds` : 'next round'}`;
}

/** A foe's nature is told in the first round. After that only what changes this round's choice is worth a phone's line. */
function traits(foe: Foe, isNew: boolean): string[] {
  const { enemy } = foe;
  const armour = (enemy.armour ?? 0) + (foe.ward ?? 0);
  const nature = [
    enemy.evasion && 'hard to hit',
    enemy.vengeful && 'avenges fallen allies',
    enemy.grows && 'stronger every round',
    enemy.pack && !foe.loot && 'bolder in company',
    enemy.coward && 'runs if an ally falls',
    enemy.swarm && 'fewer hits when hurt',
    enemy.mimic && 'copies your last hit',
    enemy.phase && 'worse at half health',
    enemy.undead && 'undead',
    foe.summoned && 'leaves with its master',
  ];
  return present([
    foe.loot && `has **${foe.loot.name}**`,
    armour && `armour ${armour}`,
    enemy.regen && `regrows ${enemy.regen} unless hurt`,
    ...(isNew ? nature : []),
  ]);
}

function heroPanel(fight: Fight, name: string): Panel {
  const { hero, condition } = fight;
  const weapon = inHand(hero);
  const states = present([
    condition.poison && `poisoned: −${odds.POISON_DAMAGE} a round, ${condition.poison} to go`,
    condition.blind && `blinded: −${odds.BLIND_AIM}% aim`,
    condition.weaken && `weakened: −${odds.WEAKEN_DAMAGE} damage`,
    condition.snare && 'held fast',
    condition.smoke && 'hidden in smoke',
    odds.fatigue(fight) && `tiring: −${odds.fatigue(fight)} this round`,
  ]).join(' · ');
  const arms = [weapon.name, ...(odds.isEmpty(fight) ? ['**empty**'] : []), ...weaponTraits(weapon)].join(', ');
  return {
    title: `${name} ${health(hero.hp, hero.maxHp)}`,
    text: present([`🗡️ ${arms}`, states && `*${states}*`]).join('\n'),
  };
}
