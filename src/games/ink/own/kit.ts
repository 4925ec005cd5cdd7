import { type Item, type ItemId, ITEMS, type Weapon, type WeaponId, WEAPONS } from '../../../engine/combat/index.js';
import { AMOUNT, AMOUNT_OR_NONE, applyTraits, type Bounds, Mistake, sets, takeModel, type Traits } from './traits.js';

/** The highest chance to hit, unless the hero is poised. */
const ODDS: Bounds = [10, 95];

export const WEAPON_TRAITS: Traits<Weapon> = {
  'N% for N to N': sets(
    (chance, min, max) => ({ chance, damage: [Math.min(min, max), Math.max(min, max)] }),
    ODDS,
    AMOUNT,
    AMOUNT,
  ),
  'N% for N': sets((chance, damage) => ({ chance, damage: [damage, damage] }), ODDS, AMOUNT),
  'ignores armour': sets(() => ({ pierces: true })),
  'hits two': sets(() => ({ reach: 2 })),
  'hits all': sets(() => ({ reach: 3 })),
  'N% to stun': sets((stun) => ({ stun }), [0, 100]),
  '+N on the wounded': sets((finisher) => ({ finisher }), AMOUNT_OR_NONE),
  '+N on the undead': sets((holy) => ({ holy }), AMOUNT_OR_NONE),
  'guard to reload': sets(() => ({ reloads: true })),
};

export function declareWeapon(id: string, name: string, all: string[]): Weapon {
  const [model, traits] = takeModel(all, WEAPONS);
  const start: Weapon = {
    tier: 1,
    chance: 0,
    damage: [0, 0],
    ...model,
    own: true,
    id: id as WeaponId,
    name,
    blurb: '',
    verb: '',
  };
  const weapon = applyTraits(start, traits, WEAPON_TRAITS, ['like axe (or another built-in weapon)']);
  if (weapon.chance) return weapon;
  throw new Mistake('Add its odds and damage, as in "80% for 3 to 5", or a built-in weapon to copy, as in "like axe".');
}

type Effect = NonNullable<Item['effect']>;

/** An item does one thing, so a trait may retune its effect but not add another. */
function effectOf<Kind extends Effect['kind']>(
  kind: Kind,
  make: (number: number, old: Extract<Effect, { kind: Kind }> | undefined) => Effect,
  bounds: Bounds,
): Traits<Item>[string] {
  return {
    bounds: [bounds],
    apply(item, number = 0) {
      if (item.heal || (item.effect && item.effect.kind !== kind)) throw oneThing();
      return { ...item, effect: make(number, item.effect as Extract<Effect, { kind: Kind }> | undefined) };
    },
  };
}

const oneThing = (): Mistake => new Mistake('An item does one thing. Remove one of its effects, or its "like".');

export const ITEM_TRAITS: Traits<Item> = {
  'heals N': {
    bounds: [[1, 999]],
    apply(item, hp = 0) {
      if (!item.effect) return { ...item, heal: hp };
      if (item.effect.kind === 'boost' && item.effect.hp) return { ...item, effect: { ...item.effect, hp } };
      throw oneThing();
    },
  },
  'damage N': effectOf(
    'blast',
    (damage, old) => ({ kind: 'blast', damage, undead: old && old.undead !== old.damage ? old.undead : damage }),
    AMOUNT,
  ),
  'N to the undead': effectOf('blast', (undead, old) => ({ kind: 'blast', damage: old?.damage ?? 0, undead }), AMOUNT),
  'might N': effectOf('boost', (might, old) => ({ kind: 'boost', aim: 0, hp: 0, ...old, might }), AMOUNT),
  'stuns N': effectOf('stun', (moves) => ({ kind: 'stun', moves, all: false }), [1, 9]),
  'hides N': effectOf('smoke', (rounds) => ({ kind: 'smoke', rounds }), [1, 9]),
  'revives N': effectOf('revive', (hp) => ({ kind: 'revive', hp }), [1, 999]),
  quick: sets(() => ({ quick: true })),
  slow: sets(() => ({ quick: false })),
};

export function declareItem(id: string, name: string, all: string[]): Item {
  const [model, traits] = takeModel(all, ITEMS);
  const item = applyTraits<Item>({ ...model, own: true, id: id as ItemId, name, deed: '' }, traits, ITEM_TRAITS, [
    'like net (or another built-in item)',
  ]);
  if (item.effect?.kind === 'reflect' && item.quick) throw new Mistake('It works while the foes move. Remove "quick".');
  if (item.heal || item.effect) return item;
  throw new Mistake('Say what it does, as in "heals 6", or add a built-in item to copy, as in "like net".');
}
