import type { EnemyId, ItemId, WeaponId } from '../../../engine/combat/index.js';
import type { EndingId } from './endings.js';
import type { KeepsakeId } from './keepsakes.js';
import type { RelicId } from './relics.js';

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
  gain: Reward;
  text: string;
  /** What failing does, and how it reads. */
  risk?: Changes;
  failure?: string;
  /** What a later visit shows of its success. */
  trace?: string;
}

/** A house has lairs of four ranks, a few quiet rooms, and three vaults behind locks. */
export type Role = 'start' | 'mage' | 'study' | 'quiet' | 'vault' | 'vermin' | 'nuisance' | 'menace' | 'terror';

export interface RoomKind {
  /** Saved games hold this: never rename or remove one. */
  id: string;
  name: string;
  role: Role;
  /** What comes through the door, in at most 24 characters. */
  hint: string;
  first: string;
  again: string;
  /** Someone lives here. */
  character?: true;
  lair?: Lair;
  /** In a study: how the house hints at who is there. */
  master?: { signs: string[]; advice: string; bane: RelicId };
  deeds: Deed[];
}

export interface Lair {
  /** The seed picks one. */
  packs: EnemyId[][];
  /** Given for getting past, by force or by wit. */
  spoils: Reward;
  /** Shown on winning the fight, and on later visits. */
  beaten: string;
}
