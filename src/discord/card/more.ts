// A game that takes commands is sent whatever is typed, so `more` has to be kept from it while its card has pages.
import { ComponentType, PermissionFlagsBits, Routes, type APIMessage, type Message } from 'discord.js';
import { sameAnswer, takesCommands } from '../../engine/typing/answer.js';
import { sayIn } from '../../locales/index.js';
import { findLiveCard } from '../../storage/cards.js';
import { findSession } from '../../storage/sessions.js';
import type { Bot } from '../contracts.js';
import { botMay } from '../permissions.js';
import { rawOf } from '../raw-messages.js';
import { readControlId } from './ids.js';

type Rows = APIMessage['components'];

/** The page that `text` asks for, if any. `rows` are those of the card that it was typed at, or fetch them. */
export async function findPageAsked(
  bot: Bot,
  sessionId: string,
  text: string,
  rows: Rows | (() => Promise<Rows>),
): Promise<number | undefined> {
  if (typeof rows !== 'function' && pageButtons(rows).length === 0) return undefined;
  const session = await findSession(bot.db, sessionId);
  if (!session || !takesCommands(session.scene)) return undefined;
  const more = sayIn(session.language)('card-next-page');
  if (![more, sayIn()('card-next-page')].some((word) => sameAnswer(word, text))) return undefined;
  const buttons = pageButtons(typeof rows === 'function' ? await rows() : rows);
  // The last page has only Back, and is shown again.
  return buttons.length > 0 ? (buttons.find(({ label }) => label === more)?.page ?? Infinity) : undefined;
}

/** Discord sends a reply with its card. A plain message is for the live one, which has to be fetched. */
export function rowsAbove(message: Message, bot: Bot, sessionId: string): Rows | (() => Promise<Rows>) {
  const quoted = rawOf(message)?.referenced_message;
  if (quoted?.embeds.length) return quoted.components;
  return async () => {
    const live = await findLiveCard(bot.db, sessionId);
    if (!live || !botMay(message.channel, PermissionFlagsBits.ReadMessageHistory)) return undefined;
    const card = message.client.rest.get(Routes.channelMessage(live.channelId, live.messageId));
    return ((await card.catch(() => undefined)) as APIMessage | undefined)?.components;
  };
}

function pageButtons(rows: Rows = []): { label: string | undefined; page: number }[] {
  return rows
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((control) => {
      if (control.type !== ComponentType.Button || !('custom_id' in control)) return [];
      const { route, arg } = readControlId(control.custom_id);
      return route === 'page' ? { label: control.label, page: Number(arg) } : [];
    });
}
