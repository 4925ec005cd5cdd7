// Saves hold copies of foes, weapons and items, so a built-in one is known by its English name. Any other has no
// message, and keeps its own name and words in every language.
import { ENGLISH, type Facts, type Say } from '../../locales/index.js';
import { ENEMIES } from './enemies.js';
import { ITEMS } from './items.js';
import type { Enemy, Fight, Intent } from './types.js';
import { WEAPONS } from './weapons.js';

/** The attribute that a sentence needs, or none for the plain name. */
type Form = '' | '.subject' | '.object';

const byName = <Thing extends { name: string }>(table: Record<string, Thing>): Map<string, Thing> =>
  new Map(Object.values(table).map((thing) => [thing.name, thing]));

export const BUILT_IN = { foes: byName(ENEMIES), weapons: byName(WEAPONS), items: byName(ITEMS) };

export function enemyName({ name }: Enemy, say: Say, form: Form = ''): string {
  const id = BUILT_IN.foes.get(name)?.id;
  return id ? say(`foe-${id}${form}`) : name;
}

export function weaponName(name: string, say: Say, form: Exclude<Form, '.subject'> = ''): string {
  const id = BUILT_IN.weapons.get(name)?.id;
  return id ? say(`weapon-${id}${form}`) : name;
}

export function itemName(name: string, say: Say, form: Exclude<Form, '.subject'> = ''): string {
  const id = BUILT_IN.items.get(name)?.id;
  return id ? say(`item-${id}${form}`) : name;
}

/** Twins are told apart by a letter, since a number in a reply picks a button. */
export function foeName({ foes }: Fight, slot: number, say: Say, form: Form = ''): string {
  const enemy = foes[slot]?.enemy;
  if (!enemy) return '';
  const twins = foes.flatMap((foe, at) => (foe.enemy.name === enemy.name ? [at] : []));
  const inForm = enemyName(enemy, say, form);
  if (twins.length === 1) return inForm;
  const facts = { name: enemyName(enemy, say), form: inForm, letter: 'ABC'.charAt(twins.indexOf(slot)) };
  return tell('fight-twin', facts, BUILT_IN.foes.has(enemy.name), say);
}

/** A move is an attribute of its foe, named after it: "Coup de grâce" is `.coup-de-grace`. */
export function moveName(enemy: Enemy, { name }: Intent, say: Say): string {
  const builtIn = BUILT_IN.foes.get(enemy.name);
  if (!builtIn || !intentsOf(builtIn).some((intent) => intent.name === name)) return name;
  const letters = name.normalize('NFD').replace(/[^a-z ]/gi, '');
  return say(`foe-${builtIn.id}.${letters.toLowerCase().replaceAll(' ', '-')}`);
}

export function intentsOf({ pattern, phase }: Enemy): Intent[] {
  return [...pattern, ...(phase?.pattern ?? [])];
}

/** The built-in words are English jokes: other languages leave them out, and state plainly what happened. */
export function tell(id: string, facts: Facts, isBuiltIn: boolean, say: Say): string {
  return say(isBuiltIn && say.language !== ENGLISH ? `${id}.plain` : id, facts);
}
