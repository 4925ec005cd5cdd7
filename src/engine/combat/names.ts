// Saves hold copies of foes, weapons and items, so a built-in one is known by its English name. Any other, and
// whatever a story declared, has no message, and keeps its own name and words in every language.
import { ENGLISH, sayIn, type Facts, type Say, type MessageId } from '../../locales/index.js';
import { ITEMS } from './content/items.js';
import { MANOR_FOES } from './content/masters.js';
import { FOE_NICKNAMES, ITEM_NICKNAMES, WEAPON_NICKNAMES } from './content/nicknames.js';
import type { Enemy, Fight, Intent, Named } from './types.js';
import { WEAPONS } from './content/weapons.js';

/** The attribute that a sentence needs, or none for the plain name. */
type Form = '' | '.subject' | '.object';

const nameOf = (thing: Named): string => (typeof thing === 'string' ? thing : thing.name);

function finderIn<Thing extends { name: string }>(table: Record<string, Thing>): (thing: Named) => Thing | undefined {
  const byName = new Map(Object.values(table).map((thing) => [thing.name, thing]));
  return (thing) => (typeof thing !== 'string' && thing.own ? undefined : byName.get(nameOf(thing)));
}

export const builtIn = { foe: finderIn(MANOR_FOES), weapon: finderIn(WEAPONS), item: finderIn(ITEMS) };

/** The part of a weapon or item that an event stores: its name, and whether a story declared it. */
export function nameForEvent({ name, own }: Exclude<Named, string>): Named {
  return own ? { name, own } : name;
}

export function enemyName(enemy: Enemy, say: Say, form: Form = ''): string {
  const id = builtIn.foe(enemy)?.id;
  if (id) return say(`foe-${id}${form}`);
  return (form && enemy.called?.[form === '.subject' ? 'subject' : 'object']) || enemy.name;
}

export function weaponName(weapon: Named, say: Say, form: Exclude<Form, '.subject'> = ''): string {
  const id = builtIn.weapon(weapon)?.id;
  return id ? say(`weapon-${id}${form}`) : nameOf(weapon);
}

export function itemName(item: Named, say: Say, form: Exclude<Form, '.subject'> = ''): string {
  const id = builtIn.item(item)?.id;
  return id ? say(`item-${id}${form}`) : nameOf(item);
}

/** Twins are told apart by a letter, since a number in a reply picks a button. */
export function foeName({ foes }: Fight, slot: number, say: Say, form: Form = ''): string {
  const enemy = foes[slot]?.enemy;
  if (!enemy) return '';
  const twins = foes.flatMap((foe, at) => (foe.enemy.name === enemy.name ? [at] : []));
  const inForm = enemyName(enemy, say, form);
  if (twins.length === 1) return inForm;
  const facts = { name: enemyName(enemy, say), form: inForm, letter: 'ABC'.charAt(twins.indexOf(slot)) };
  return sayWithProse('fight-twin', facts, builtIn.foe(enemy) !== undefined, say);
}

/** A move is an attribute of its foe, named after it: "Coup de grâce" is `.coup-de-grace`. */
export function moveName(enemy: Enemy, move: Intent, say: Say): string {
  const { name } = move;
  if (!name) return say('fight-move', { kind: move.kind === 'strike' && move.heavy ? 'heavy' : move.kind });
  const original = builtIn.foe(enemy);
  if (!original || !intentsOf(original).some((intent) => intent.name === name)) return name;
  const letters = name.normalize('NFD').replace(/[^a-z ]/gi, '');
  return say(`foe-${original.id}.${letters.toLowerCase().replaceAll(' ', '-')}` as MessageId);
}

export function intentsOf({ pattern, phase, phases = [] }: Enemy): Intent[] {
  return pattern.concat(...(phase ? [phase] : phases).map((each) => each.pattern));
}

/** The built-in words are English jokes: other languages leave them out, and state plainly what happened. */
export function sayWithProse(id: MessageId, facts: Facts, isBuiltIn: boolean, say: Say): string {
  const isPlain = facts.words === '' || (isBuiltIn && say.language !== ENGLISH);
  return say(isPlain ? (`${id}.plain` as MessageId) : id, facts);
}

/** A name in that language and in English, which is understood in every language. */
export function inBoth(say: Say, name: (say: Say) => string): string[] {
  return [...new Set([name(say), name(sayIn())])];
}

/** Nicknames are for English alone, since in another language they may be other words. */
function nicknames(table: Partial<Record<string, string[]>>, thing: { id: string } | undefined, say: Say): string[] {
  return (thing && say.language === ENGLISH && table[thing.id]) || [];
}

export function foeNicknames(enemy: Enemy, say: Say): string[] {
  return nicknames(FOE_NICKNAMES, builtIn.foe(enemy), say);
}

/** All that a reply may call a weapon. */
export function weaponNames(weapon: Named, say: Say): string[] {
  return [
    ...inBoth(say, (each) => weaponName(weapon, each)),
    ...nicknames(WEAPON_NICKNAMES, builtIn.weapon(weapon), say),
  ];
}

/** All that a reply may call an item. */
export function itemNames(item: Named, say: Say): string[] {
  return [...inBoth(say, (each) => itemName(item, each)), ...nicknames(ITEM_NICKNAMES, builtIn.item(item), say)];
}
