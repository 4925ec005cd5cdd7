// Deals each room its foes, deeds, prizes and wording.
import type { Chance } from '../../../engine/chance.js';
import type { ItemId } from '../../../engine/combat/index.js';
import type { KeepsakeId } from '../content/keepsakes.js';
import { partnerOf } from '../content/pairs.js';
import { type RelicId, RELICS } from '../content/relics.js';
import { kindOf } from '../content/rooms/index.js';
import type { Deed, Effect, Reward } from '../content/types.js';
import type { DeedTerms, Room } from '../state.js';

/** A room before it is furnished. */
export type EmptyRoom = Pick<Room, 'x' | 'y' | 'doors' | 'kind' | 'lock' | 'key' | 'clue'> & { hasRelics?: true };

/** What vermin carry, and what a hiding place holds once every wanted keepsake has been placed. */
const SPARE_ITEMS: ItemId[] = [
  'bandage',
  'firebomb',
  'salt',
  'pepper',
  'net',
  'whetstone',
  'brandy',
  'mirror',
  'smoke',
];
const RELICS_OFFERED = 3;
/** Divisible by however many wordings a room may have. */
const WORDING_RANGE = 2520;

interface HidingPlace {
  room: number;
  effect: Effect;
}

export function furnish(plots: EmptyRoom[], chance: Chance, locked: Set<string> = new Set()): Room[] {
  const hidingPlaces: HidingPlace[] = [];
  const relics = dealRelics(plots, chance, locked);
  const rooms = plots.map(({ hasRelics, ...plot }, room): Room => {
    const contents = contentsOf(plot.kind, chance, (effect) => hidingPlaces.push({ room, effect }));
    const offer = hasRelics && relics.pop()?.map((relic) => ({ relic, twists: RELICS[relic].twists }));
    return { ...plot, ...contents, ...(offer && { offer }), telling: chance.between(0, WORDING_RANGE - 1) };
  });
  hideKeepsakes(rooms, hidingPlaces, chance);
  return rooms;
}

/** A house's offers of relics. They include the master's bane, and each relic's partner in another offer. */
function dealRelics(plots: EmptyRoom[], chance: Chance, locked: Set<string>): RelicId[][] {
  const pool = (Object.keys(RELICS) as RelicId[]).filter((id) => !locked.has(`relic:${id}`));
  const banes = plots.flatMap(({ kind }) => kindOf(kind).master?.bane ?? []);
  const withPartner = (id: RelicId): RelicId[] => {
    const partner = partnerOf(id);
    return partner && pool.includes(partner) ? [id, partner] : [id];
  };
  const deck = [...new Set([...banes, ...chance.shuffle(pool)].flatMap(withPartner))];
  const offers = plots.filter(({ hasRelics }) => hasRelics).map((): RelicId[] => []);
  // Partners lie together in the deck, so dealing one to each offer in turn parts them.
  for (let round = 0; round < RELICS_OFFERED; round++)
    for (const offer of chance.shuffle(offers)) offer.push(...deck.splice(0, 1));
  return offers.map((offer) => chance.shuffle(offer));
}

function contentsOf(
  id: string,
  chance: Chance,
  onFind: (effect: Effect) => void,
): Pick<Room, 'deeds' | 'foes' | 'spoils' | 'offer' | 'loot'> {
  const { lair, role, deeds: all } = kindOf(id);
  const settle = ({ weapon, item, find, ...changes }: Reward): Effect => {
    const effect: Effect = {
      ...changes,
      ...(weapon && { weapon: chance.pick(weapon) }),
      ...(item && { item: chance.pick(item) }),
    };
    if (find) onFind(effect);
    return effect;
  };
  const termsOf = (deed: Deed): DeedTerms => {
    // Words stay out of the house: it is saved with each game, and known by its hash.
    const {
      label: _label,
      phrases: _phrases,
      text: _text,
      retellings: _retellings,
      failure: _failure,
      revisitText: _revisit,
      variant: _variant,
      ...terms
    } = deed;
    return { ...terms, gain: settle(deed.gain) };
  };
  const variant = chance.pick(['a', 'b']);
  const deeds = all.filter((deed) => (deed.variant ?? variant) === variant).map(termsOf);
  if (!lair) return { deeds };

  const { weapon, ...spoils } = lair.spoils;
  const foes = chance.pick(lair.packs);
  return {
    deeds,
    foes,
    spoils: settle(spoils),
    ...(weapon && { offer: chance.shuffle(weapon).map((choice) => ({ weapon: choice })) }),
    ...(role === 'vermin' && { loot: chance.shuffle(SPARE_ITEMS).slice(0, foes.length) }),
  };
}

/** Hides the keepsakes that this house has a use for, then drops the deeds that are left with nothing to hide or to use. */
function hideKeepsakes(rooms: Room[], places: HidingPlace[], chance: Chance): void {
  const wantedIn = (room: Room | undefined): KeepsakeId[] =>
    (room?.deeds ?? []).flatMap((deed) => [deed.needs, deed.edge?.with]).filter((id) => id !== undefined);
  const unplaced = new Set(chance.shuffle(rooms.flatMap(wantedIn)));
  const spare = new Set<Effect>();
  for (const { room, effect } of chance.shuffle(places)) {
    const keepsake = [...unplaced].find((id) => !wantedIn(rooms[room]).includes(id));
    if (keepsake) {
      effect.keepsake = keepsake;
      unplaced.delete(keepsake);
    } else {
      effect.item = chance.pick(SPARE_ITEMS);
      spare.add(effect);
    }
  }
  for (const room of rooms) {
    const isClutter = ({ id, gain, group }: DeedTerms): boolean =>
      spare.has(gain) && !group && !room.deeds.some(({ after }) => after === id);
    room.deeds = room.deeds.filter((deed) => !isClutter(deed) && !(deed.needs && unplaced.has(deed.needs)));
    for (const deed of room.deeds) if (deed.edge && unplaced.has(deed.edge.with)) delete deed.edge;
  }
}
