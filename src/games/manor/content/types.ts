import type { ManorFoeId, ItemId, WeaponId } from '../../../engine/combat/index.js';
import type { EndingId } from './endings.js';
import type { KeepsakeId } from './keepsakes.js';
import type { RelicId } from './relics.js';
import type { Twists } from './twists.js';

/** What a deed does, apart from the things it hands over. */
export interface Changes {
  points?: number;
  coins?: number;
  heal?: number;
  /** Can kill, so it belongs in a `risk`, where the card warns of it. */
  hurt?: number;
  maxHp?: number;
  aim?: number;
  might?: number;
  armour?: number;
  /** Names every room on the map. */
  survey?: true;
  /** The room's foes give way without a fight. */
  calm?: true;
  /** The player gets by the room's foes, and leaves them their spoils. */
  slip?: true;
  fight?: 'ambush' | 'fair';
  ending?: EndingId;
}

export interface Reward extends Changes {
  /** The seed picks one from each list. A lair offers the player its whole list of weapons. */
  weapon?: WeaponId[];
  item?: ItemId[];
  /** A keepsake that some other room of this house has a use for, or failing that an item. */
  find?: true;
}

export type GuestId = 'duellist' | 'burglar' | 'chemist' | 'doctor' | 'antiquary' | 'gamekeeper';

/** A `Reward` after the seed has picked from its lists. */
export interface Effect extends Changes {
  weapon?: WeaponId;
  item?: ItemId;
  keepsake?: KeepsakeId;
  kit?: ItemId[];
  /** Turns the clock back. */
  minutes?: number;
  twists?: Twists;
  /** The relic or guest that the twists come from. */
  relic?: RelicId;
  guest?: GuestId;
}

/** When a deed is offered, and at what price. */
export interface Conditions {
  /** Saved games hold this: never rename or remove one. */
  id: string;
  /** Offered while the room's foes stand; in the study, once the master is down to a third. Other deeds wait. */
  facing?: true;
  /** Offered once this deed of the same room is done. */
  after?: string;
  /** Only one deed of a group can be done. */
  group?: string;
  needs?: KeepsakeId;
  price?: { coins?: number; hp?: number };
  /** Per cent. A deed without odds always works. */
  odds?: number;
  /** The better odds of someone who holds this keepsake. */
  edge?: { with: KeepsakeId; odds: number };
}

/** Something to do in a room, once. `{name}` in any prose is the player's name. */
export interface Deed extends Conditions {
  /** Each room is dealt either its `a` deeds or its `b` deeds, besides the unmarked ones. */
  variant?: 'a' | 'b';
  label: string;
  /** Other ways to type it, each beginning with its verb. Its label, foes and rewards count already. */
  phrases?: string[];
  gain: Reward;
  text: string;
  /** Other wordings of `text`, for a deed that is done in many games. */
  retellings?: string[];
  /** What failing does, and how it reads. */
  risk?: Changes;
  failure?: string;
  /** Added to later visits, once the deed has succeeded. */
  revisitText?: string;
}

/** A house has lairs of four ranks, a few quiet rooms, and three vaults behind locks. */
export type Role = 'start' | 'mage' | 'study' | 'quiet' | 'vault' | 'vermin' | 'nuisance' | 'menace' | 'terror';

export interface RoomKind {
  /** Saved games hold this: never rename or remove one. */
  id: string;
  name: string;
  role: Role;
  /** What the player hears or smells from outside, in at most 24 characters. */
  hint: string;
  /** Wordings of the first visit. Each introduces whatever the room's deeds mention. A house picks by position. */
  first: string[];
  /** The text of a later visit. */
  again: string;
  /** The room has a character, and the map marks it. */
  character?: true;
  lair?: Lair;
  /** In a study: how the house hints at who is there. */
  master?: { signs: string[]; advice: string; bane: RelicId };
  deeds: Deed[];
}

/** Something that a room's prose names, which `examine` answers for. */
export interface Fixture {
  /** The first is the one that `look` lists. */
  names: string[];
  text: string;
}

/** Something to do in a room that no button offers. It costs no time and gives nothing but its place in the journal. */
export interface Secret {
  /** What the journal calls it. */
  name: string;
  /** What finds it, each beginning with its verb. One of the room's fixtures hints at the first. */
  phrases: string[];
  text: string;
}

export interface Scenery {
  fixtures: Fixture[];
  secret?: Secret;
}

export interface Lair {
  /** The seed picks one. */
  packs: ManorFoeId[][];
  /** Given for beating or calming the foes. */
  spoils: Reward;
  /** Wordings shown after the fight and on later visits, so they describe what is left, not the last blow. */
  beaten: string[];
}
