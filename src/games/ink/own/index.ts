/** A story's own foes, weapons and items. Published stories depend on this grammar: add to it, never change it. */

import type { Enemy, Item, Weapon } from '../../../engine/combat/index.js';
import type { FoundTag } from '../compile/find-tags.js';
import { fromHtml } from '../html.js';
import { checkFoe, declareFoe, FOE_DETAILS, FOE_TRAITS } from './foe.js';
import { declareItem, declareWeapon, ITEM_TRAITS, WEAPON_TRAITS } from './kit.js';
import { checkName, Mistake, sentence, shapeOf, splitList } from './traits.js';

/** A story's own foes, weapons and items. Each replaces a built-in one with the same id. */
export interface Own {
  foes: Enemy[];
  weapons: Weapon[];
  items: Item[];
}

type Kind = 'foe' | 'weapon' | 'item';

/** With the 12 built-in items, a story's own fit one menu. */
const MOST = { foe: 50, weapon: 50, item: 12 };
const TRAITS = { foe: FOE_TRAITS, weapon: WEAPON_TRAITS, item: ITEM_TRAITS };
const DETAILS = { foe: Object.keys(FOE_DETAILS), weapon: ['hits'], item: ['used'] };
const EXAMPLES = {
  foe: 'crab = Giant Crab, health 8, 75% for 3',
  weapon: 'oar = Oar, 80% for 3 to 5',
  item: 'rum = Rum, heals 6',
};
const ID = /^[\p{L}\p{M}\p{N}_]{1,32}$/u;

interface Declaration {
  kind: Kind;
  id: string;
  where: FoundTag;
  /** Absent if the tag has a mistake. */
  describe?: (detail: string, text: string) => void;
}

/** `isOurs` is false when the tag could as well be meant for another ink player. */
type ReportMistake = (where: FoundTag, fix: string, isOurs: boolean) => void;

/** `declared` has every id that a tag tried to give, so that one mistake is reported once. */
export function readOwn(
  found: FoundTag[],
  report: ReportMistake,
): { own: Own; declared: Omit<Declaration, 'describe'>[] } {
  const own: Own = { foes: [], weapons: [], items: [] };
  const declared: Declaration[] = [];
  const faulty = new Set<FoundTag>();
  const tags = found.flatMap((where) => {
    const [, key, value = ''] = /^([^:]+):(.*)$/.exec(where.text.normalize().replace(/\s+/g, ' ')) ?? [];
    return key
      ? [{ where, words: key.trim().toLowerCase().split(' '), value: fromHtml(value, { plain: true }).trim() }]
      : [];
  });

  function attempt(where: FoundTag, isOurs: boolean, work: () => void): boolean {
    try {
      if (where.place !== 'top') throw new Mistake('Move this tag to the top of the file, above any text.');
      work();
      return true;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      report(where, error.message, isOurs);
      return false;
    }
  }

  for (const { where, words, value } of tags) {
    const kind = words.join(' ');
    if (kind !== 'foe' && kind !== 'weapon' && kind !== 'item') continue;
    const [, rawId = '', list = value] = /^([^=,]*?) ?= ?(.*)$/.exec(value) ?? [];
    const id = rawId.toLowerCase();
    const [name = '', ...traits] = splitList(list).filter((part, at) => part || at === 0);
    const isOurs = traits.some((trait) => /^like \S+$/i.test(trait) || Object.hasOwn(TRAITS[kind], shapeOf(trait)));
    if (!isOurs && where.place !== 'top') continue;

    const declaration: Declaration = { kind, id, where };
    const isSound = attempt(where, isOurs, () => {
      const others = declared.filter((other) => other.kind === kind);
      if (!ID.test(id))
        throw new Mistake(
          `Write an id of up to 32 letters, digits and _, then = and a name, as in "# ${kind}: ${EXAMPLES[kind]}".`,
        );
      if (others.some((other) => other.id === id)) throw new Mistake(`That id is taken. Give each ${kind} its own.`);
      if (others.length >= MOST[kind]) throw new Mistake(`A story declares up to ${MOST[kind]} ${kind}s. Remove one.`);
      declaration.describe = declare(own, kind, id, checkName(name), traits);
    });
    if (isSound || isOurs) declared.push(declaration);
  }

  for (const { where, words, value } of declared.length > 0 ? tags : []) {
    const [id, detail = ''] = words;
    const namesakes = declared.filter((each) => each.id === id);
    const isKnown = Object.values(DETAILS).flat().includes(detail);
    const couldBeOurs = where.place === 'top' ? isKnown || namesakes.length > 0 : isKnown && namesakes.length > 0;
    if (words.length !== 2 || !couldBeOurs) continue;

    const subject = namesakes.find(({ kind }) => DETAILS[kind].includes(detail));
    const isSound = attempt(where, true, () => {
      if (subject) return subject.describe?.(detail, value);
      const details = namesakes.flatMap(({ kind }) => DETAILS[kind]);
      if (details.length > 0) throw new Mistake(`After "${id}", choose from: ${details.join(', ')}.`);
      throw new Mistake(`Nothing is declared as "${id}". Check its spelling against the foe, weapon or item tag.`);
    });
    if (!isSound) for (const namesake of namesakes) faulty.add(namesake.where);
  }

  for (const foe of own.foes) {
    const where = declared.find(({ kind, id }) => kind === 'foe' && id === foe.id)?.where;
    if (where && !faulty.has(where)) attempt(where, true, () => checkFoe(foe));
  }
  return { own, declared };
}

/** Adds the thing to `own`, and gives the reader of its further tags. */
function declare(
  own: Own,
  kind: Kind,
  id: string,
  name: string,
  traits: string[],
): NonNullable<Declaration['describe']> {
  if (kind === 'weapon') {
    const weapon = declareWeapon(id, name, traits);
    own.weapons.push(weapon);
    return (_, text) => void (weapon.verb = sentence(text));
  }
  if (kind === 'item') {
    const item = declareItem(id, name, traits);
    own.items.push(item);
    return (_, text) => void (item.deed = sentence(text));
  }
  const above = [...own.foes];
  const draft = declareFoe(id, name, traits, above);
  own.foes.push(draft.thing);
  return (detail, text) => FOE_DETAILS[detail]?.(draft, text, above);
}
