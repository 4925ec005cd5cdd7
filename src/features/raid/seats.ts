/** A team's scenes say `{seat:2}` for a member. Names are put in only to show or read one, and are never saved. */

import type { Move, Scene } from '../../engine/game.js';
import type { Say } from '../../locales/index.js';
import type { Member } from '../party/index.js';
import { shorten } from '../../text/cut.js';
import { fold } from '../../text/fold.js';
import { shield } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';

const LONGEST_NAME = 10;

export type Names = Map<number, string>;

export function seatMark(seat: number): string {
  return `{seat:${seat}}`;
}

export function labelFor(seat: number, { label, otherwise }: Move): string {
  return otherwise?.seats.includes(seat) ? otherwise.label : label;
}

/** By seat. Names that would read the same end in their seat's number. */
export function shortNames(members: Member[]): Names {
  const plain = ({ name }: Member): string => shorten(tidy(name), LONGEST_NAME);
  const numbered = ({ name, seat }: Member): string => `${shorten(tidy(name), LONGEST_NAME - 2)} ${seat}`;
  const readsAs = (name: string, other: string): boolean => fold(name) === fold(other);
  const nameOf = (member: Member): string => {
    const name = plain(member);
    const others = members.filter((other) => other !== member);
    const isShared = others.some((other) => readsAs(name, plain(other)) || readsAs(name, numbered(other)));
    return isShared || name === '' ? numbered(member) : name;
  };
  return new Map(members.map((member) => [member.seat, nameOf(member)]));
}

export function withNames(scene: Scene, names: Names, say: Say): Scene {
  const nameAt = (_: string, seat: string): string => isolate(shield(names.get(Number(seat)) ?? say('team-someone')));
  return JSON.parse(JSON.stringify(scene), (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\{seat:(\d+)\}/g, nameAt) : value,
  ) as Scene;
}
