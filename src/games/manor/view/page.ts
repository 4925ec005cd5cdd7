// The record's part in a card's picture: a master's portrait, and the player's own page of the guest book.
import { hashSeed } from '../../../engine/dice.js';
import type { Scene } from '../../../engine/game.js';
import { deedOf, kindOf } from '../content/rooms/index.js';
import { manorRecord, type ManorRecord } from '../record.js';
import { describeDeed, describeRoom } from '../rules/narration.js';
import { memoryOf, roomAt, type ManorState } from '../state.js';

/** A line that is shorter says too little alone, and one that is longer does not fit the page. */
export const LINE_LENGTH = { least: 45, most: 140 };
/** What the player did makes a better story than what they saw, and a mishap makes the best. */
const WORTH = { mishap: 4, gamble: 3, deed: 2, victory: 2, room: 1 };
/** Quoted alone, such a line leaves its reader asking who, or what. */
const LEANS_ON_CONTEXT = /^(?:He|She|It|They|His|Her|Its)\b|\b(?:he|she) says|\bthis\.$/;

export function withPictures(state: ManorState, scene: Scene): Scene {
  const record = picturesOf(state);
  return record ? { ...scene, record: { ...manorRecord(scene), ...record } } : scene;
}

function picturesOf(state: ManorState): ManorRecord | undefined {
  const { mode, at, house, guest, relics = [] } = state;
  if (mode.is === 'over') {
    const quote = bestLine(state);
    return { page: { ...(guest && { guest }), relics, ...(quote && { quote }) } };
  }
  const isMeeting = mode.is === 'fight' && at === house.study && mode.fight.events[0]?.type === 'began';
  const master = isMeeting && roomAt(state).foes?.[0];
  return master ? { portrait: master } : undefined;
}

/** Rebuilt from the rooms' memories, so it is always the game's own prose, and never holds what a player typed. */
function bestLine(state: ManorState): { text: string; room: string } | undefined {
  const [best] = state.house.rooms
    .flatMap(({ kind }, at) => linesIn(state, at).map((line) => ({ ...line, room: kindOf(kind).name })))
    .filter(({ text }) => text.length >= LINE_LENGTH.least && text.length <= LINE_LENGTH.most && !/[{\n]/.test(text))
    // The jitter keeps the runs that share a mishap from all quoting it.
    .map((line) => ({ ...line, worth: line.worth + (hashSeed(`${state.dice} ${line.text}`) % 300) / 100 }))
    .map((line) => (LEANS_ON_CONTEXT.test(line.text) ? { ...line, worth: line.worth - 3 } : line))
    .toSorted((a, b) => b.worth - a.worth);
  return best && { text: best.text.replaceAll('*', ''), room: best.room };
}

function linesIn(state: ManorState, at: number): { text: string; worth: number }[] {
  const { seen, foes, deeds = {} } = memoryOf(state, at);
  if (!seen) return [];
  const room = roomAt(state, at);
  const done = room.deeds
    // An ending's words are on the card already.
    .filter(({ id, gain, risk }) => id in deeds && !(deeds[id] ? gain : risk)?.ending)
    .map(({ id, odds }) => {
      if (deeds[id]) return { text: describeDeed(room, id), worth: odds ? WORTH.gamble : WORTH.deed };
      return { text: deedOf(room.kind, id).failure ?? '', worth: WORTH.mishap };
    });
  const isQuotable = foes === 'beaten' && at !== state.house.study;
  return [
    { text: describeRoom({ ...state, at }, 'first'), worth: WORTH.room },
    ...(isQuotable ? [{ text: describeRoom({ ...state, at }, 'beaten'), worth: WORTH.victory }] : []),
    ...done,
  ];
}
