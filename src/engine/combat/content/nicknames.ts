// What players call the built-in foes, weapons and items in English, besides their names and `words-synonyms`.
import type { ItemId, WeaponId } from '../types.js';

/** These need a verb, since "oh boy" is no attack. None is the name of a weapon or an item. */
export const FOE_NICKNAMES: Record<string, string[]> = {
  rat: ['rodent', 'ratty'],
  cook: ['chef'],
  moth: ['insect', 'butterfly'],
  soldier: ['toy', 'minion'],
  spider: ['arachnid', 'tarantula'],
  footman: ['servant', 'skelly', 'valet'],
  cutlery: ['spoons', 'utensils'],
  magpie: ['crow', 'raven'],
  wisp: ['blue flame', 'spirit'],
  goblin: ['gobbo', 'drunk'],
  portrait: ['ancestor', 'frame', 'canvas'],
  armour: ['rusty suit'],
  hound: ['Poppet', 'wolf', 'mutt', 'beast'],
  maid: ['spirit', 'spectre'],
  gargoyle: ['stone', 'golem'],
  reflection: ['mirror image', 'double', 'twin', 'clone', 'doppelganger', 'copy'],
  ivy: ['weed', 'creeper', 'tendrils'],
  clock: ['grandfather'],
  orc: ['ork', 'ogre', 'brute'],
  butler: ['manservant'],
  troll: ['giant', 'ogre'],
  housekeeper: ['woman', 'lady'],
  bear: ['beast', 'grizzly'],
  master: ['boss', 'vampire', 'lordship'],
  dowager: ['boss', 'old lady', 'woman', 'granny', 'grandma'],
  colonel: ['boss', 'officer', 'old soldier'],
  keg: ['barrel', 'gunpowder'],
  bishop: ['boss', 'priest', 'vicar', 'clergyman'],
  prudence: ['knitter', 'Prue'],
  patience: ['sister'],
  heir: ['boss', 'boy', 'kid', 'child', 'brat'],
};

export const WEAPON_NICKNAMES: Partial<Record<WeaponId, string[]>> = {
  broom: ['broomstick', 'brush'],
  pan: ['frypan', 'saucepan'],
  axe: ['hatchet', 'battleaxe'],
  whip: ['bullwhip'],
  crossbow: ['bow', 'xbow'],
  candlestick: ['candelabra', 'candleholder'],
  scythe: ['sickle'],
  blunderbuss: ['gun', 'shotgun', 'musket', 'rifle'],
};

export const ITEM_NICKNAMES: Partial<Record<ItemId, string[]>> = {
  bandage: ['bandaid', 'gauze', 'medkit'],
  tonic: ['medicine', 'elixir', 'meds'],
  firebomb: ['grenade', 'molotov', 'explosive'],
  smoke: ['smokebomb', 'smokescreen'],
  whetstone: ['sharpener'],
  brandy: ['booze', 'liquor', 'alcohol'],
};

/** Commands that use an item by what it does. */
export const ITEM_PHRASES: Partial<Record<ItemId, string[]>> = {
  bandage: ['bandage my wounds', 'bind my wounds', 'wrap my wounds', 'put a bandage on'],
  smoke: ['use smoke bomb', 'drop smoke'],
  net: ['cast net', 'trap with net', 'catch with net'],
  whetstone: ['sharpen weapon', 'hone weapon', 'sharpen blade'],
  mirror: ['reflect with mirror', 'raise mirror'],
};
