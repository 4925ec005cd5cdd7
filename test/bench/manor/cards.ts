// How a card reads: its height on a phone, and whether it says anything new.
import type { Scene } from '../../../src/engine/game.js';
import { cardOf } from '../../support/cards.js';

const PHONE_WIDTH = 38;
const LONG_NAMES = ['Alexandrina', 'Bartholomew', 'Christopher', 'Desdemona77', 'Evangelista', 'Fitzwilliam'];

/** Every line of the real card above its buttons, blank ones too, wrapped between words. */
export function phoneLines(scene: Scene): string[] {
  return linesOf(cardOf({ scene }));
}

export function raidLines(scene: Scene, choices?: Map<number, string>): string[] {
  return linesOf(raidCard(scene, choices));
}

/** A raid's card, with the longest names. `choices` has the id of each seat's move, if it has chosen. */
export function raidCard(scene: Scene, choices = new Map<number, string>()) {
  const members = LONG_NAMES.map((name, at) => {
    const id = choices.get(at + 1);
    return { id: name, name, seat: at + 1, vote: id && JSON.stringify({ kind: 'move', id }) };
  });
  return cardOf({ depth: 1, mode: 'team', title: 'The Cellars', scene }, { started: true, members });
}

function linesOf({ embeds }): string[] {
  const { author, title, description, fields = [], footer } = embeds[0];
  return [author?.name, title, description, ...fields.flatMap(({ name, value }) => [name, value]), footer?.text]
    .flatMap((text) => text?.split('\n') ?? [])
    .filter((line) => line !== '```')
    .flatMap((line) => wrap(line.replace(/^> |[*\\`]/g, '')));
}

function wrap(line: string): string[] {
  const lines = [''];
  for (const word of line.split(' ')) {
    const longer = lines.at(-1) ? `${lines.at(-1)} ${word}` : word;
    if (widthOf(longer) <= PHONE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** An emoji is as wide as two letters. */
function widthOf(text: string): number {
  return text.replace(/\p{Extended_Pictographic}(?:\ufe0f|\u200d\p{Extended_Pictographic})*/gu, 'xx').length;
}

/** The sentences of a scene's passage, without their numbers. Panels, status and labels do not count. */
export function sentencesOf({ text }: Scene): string[] {
  return text
    .replace(/[*>]|\d+/g, '')
    .split(/\n|(?<=[.!?]["”]?) /)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}
