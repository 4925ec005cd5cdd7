/** A team's scenes say `{seat:2}` for a member. Names are put in only to show or read one, and are never saved. */

import type { Move, Scene } from '../../engine/game.js';
import { sayIn, type Say } from '../../locales/index.js';
import { raidRecord } from '../../games/raid/view.js';
import type { Member } from '../party/index.js';
import { shorten } from '../../text/cut.js';
import { fold } from '../../text/fold.js';
import { shield } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';

const LONGEST_NAME = 10;

export type Names = Map<number, string>;
type Seated = Pick<Member, 'seat' | 'name'>;

export function seatMark(seat: number): string {
  return `{seat:${seat}}`;
}

export function labelFor(seat: number, { label, otherwise }: Move): string {
  return otherwise?.seats.includes(seat) ? otherwise.label : label;
}

/** By seat. Names that would read the same end in their seat's number. */
export function shortNames(members: Seated[]): Names {
  const plain = ({ name }: Seated): string => shorten(tidy(name), LONGEST_NAME);
  const numbered = ({ name, seat }: Seated): string => `${shorten(tidy(name), LONGEST_NAME - 2)} ${seat}`;
  const readsAs = (name: string, other: string): boolean => fold(name) === fold(other);
  const nameOf = (member: Seated): string => {
    const name = plain(member);
    const others = members.filter((other) => other !== member);
    const isShared = others.some((other) => readsAs(name, plain(other)) || readsAs(name, numbered(other)));
    return isShared || name === '' ? numbered(member) : name;
  };
  return new Map(members.map((member) => [member.seat, nameOf(member)]));
}

/** Whether the move is for a friend who has left. */
export function isForLeaver({ label }: Move, members: Seated[]): boolean {
  return label.includes('{seat:') && !members.some(({ seat }) => label.includes(seatMark(seat)));
}

/** Nothing is kept of a member who has left, so they go by their guest's name. */
export function leaverName(scene: Scene, seat: number, say: Say): string {
  return raidRecord(scene).guests?.[seat] ?? say('team-seat', { seat });
}

export function withNames(scene: Scene, names: Names, say: Say): Scene {
  const nameAt = (_: string, seat: string): string =>
    isolate(shield(names.get(Number(seat)) ?? leaverName(scene, Number(seat), say)));
  return JSON.parse(JSON.stringify(scene), (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\{seat:(\d+)\}/g, nameAt) : value,
  ) as Scene;
}

/** The scene as one member types to it. A friend goes by the name on the card or their whole name, and they by "me". */
export function sceneFor(seat: number, members: Seated[], scene: Scene, say: Say): Scene {
  const selves = [say, sayIn()].flatMap((each) => each('team-words-me').split(/\s*[,、，]\s*/));
  const moves = scene.moves.map((move): Move => {
    const friend = members.find((member) => move.label.includes(seatMark(member.seat)));
    const names = friend ? [seatMark(friend.seat), friend.name, ...(friend.seat === seat ? selves : [])] : [];
    const { verbs = [], phrases = [], ...words } = move.words ?? {};
    const label = labelFor(seat, move);
    const brief = raidRecord(scene).team?.brief?.[move.id] ?? [];
    const helping = verbs.flatMap((verb) => names.map((name) => `${verb} ${name}`));
    return {
      ...move,
      label,
      ...(move.words && { words: { ...words, verbs, phrases: [label, brief, ...phrases, ...helping].flat() } }),
      ...(isForLeaver(move, members) && { disabled: true }),
    };
  });
  return withNames({ ...scene, moves }, shortNames(members), say);
}
