// What the raid's foes and guests are called in a language.
import type { Enemy, Fight, Intent, Pattern } from '../../engine/combat/index.js';
import { sideOf } from '../../engine/combat/team.js';
import type { MessageId, Say } from '../../locales/index.js';
import { type FoeId, FOES } from './foes.js';
import { newRaider } from './heroes.js';
import type { RaidState } from './rules.js';

export function nameAt(seat: number): string {
  return `{seat:${seat}}`;
}

/** The fight as someone without armour faces it, with its foes and their moves named in that language. */
export function fightIn({ team }: RaidState, say: Say): Fight {
  const foes = team.foes.map((foe) => ({ ...foe, enemy: translated(foe.enemy, say) }));
  return sideOf({ ...team, foes }, newRaider(0, 'doctor'));
}

export function nicknamesOf({ own, id }: Enemy): string[] {
  return own ? FOES[id as FoeId].nicknames : [];
}

/** A foe that is not the raid's own is named by the rules of combat. */
function translated(enemy: Enemy, say: Say): Enemy {
  if (!enemy.own) return enemy;
  const word = (attribute = ''): string => say(`raid-foe-${enemy.id}${attribute && '.'}${attribute}` as MessageId);
  const pattern = enemy.pattern.map((intent): Intent => ({
    ...intent,
    name: word(intent.name),
    ...(intent.kind === 'summon' && { enemy: translated(intent.enemy, say) }),
  }));
  return {
    ...enemy,
    name: word(),
    called: { subject: word('subject'), object: word('object') },
    pattern: pattern as Pattern,
  };
}
