import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/paths.js';
import { textOf } from './player.js';

export const lampPath = (ending: string) => packagePath(`test/fixtures/parser/lamp.${ending}`);
export const LAMP = readFileSync(lampPath('z5'));
export const LAMP_3 = readFileSync(lampPath('z3'));

/** Replies with each command in turn, and gives the text of the last answer. */
export async function play(player, ...commands: string[]) {
  let answer;
  for (const command of commands) answer = await player.reply(command);
  return textOf(answer);
}

/** The text of the file that a button sends. */
export async function download(discord, player, label: string, card = player.card) {
  const { attachments } = await player.press(label, card);
  return Buffer.from(discord.file(attachments[0].id).data).toString();
}

function number(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

const chunk = (type: string, ...parts: Buffer[]) => {
  const bytes = Buffer.concat(parts);
  return Buffer.concat([Buffer.from(type), number(bytes.length), bytes, Buffer.alloc(bytes.length % 2)]);
};

export function blorbOf({ game, cover, about }: { game?: Buffer; cover?: Buffer; about?: string }) {
  const resources = [
    ...(game ? [{ use: 'Exec', id: 0, bytes: chunk('ZCOD', game) }] : []),
    ...(cover ? [{ use: 'Pict', id: 7, bytes: chunk('PNG ', cover) }] : []),
  ];
  let at = 24 + 12 * resources.length;
  const index = resources.flatMap(({ use, id, bytes }) => {
    const start = at;
    at += bytes.length;
    return [Buffer.from(use), number(id), number(start)];
  });
  return chunk(
    'FORM',
    Buffer.from('IFRS'),
    chunk('RIdx', number(resources.length), ...index),
    ...resources.map(({ bytes }) => bytes),
    ...(cover ? [chunk('Fspc', number(7))] : []),
    ...(about
      ? [chunk('IFmd', Buffer.from(`<ifindex><story><bibliographic>${about}</bibliographic></story></ifindex>`))]
      : []),
  );
}
