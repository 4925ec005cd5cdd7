import type { Client } from 'discord.js';
import { drawCard } from '../../discord/card/draw.js';
import { editLive } from '../../discord/card/live-card.js';
import type { AfterErasure, Bot } from '../../discord/contracts.js';
import { sayIn } from '../../locales/index.js';
import { loadEdition } from '../../storage/editions.js';
import type { Database } from '../../storage/schema.js';
import { deleteSession, findSession, saveWhole, type Session } from '../../storage/sessions.js';
import { replaceWords } from '../../text/replace.js';
import { shield, toPlain } from '../../text/shield.js';
import { findParty, removeMember } from './queries.js';
import type { Verdict } from './tally.js';
import { carryVotes, listWords, replaceInGame, type PartyWords } from './words.js';

/** Takes a member and what they typed out of every party and raid, and deletes the games that nobody else is in. */
export async function eraseMember(tx: Database, bot: Bot, userId: string): Promise<AfterErasure> {
  const words = await listWords(tx, userId);
  const seats = await tx.selectFrom('party_members').select('session_id').where('user_id', '=', userId).execute();
  const rewritten: string[] = [];
  for (const id of new Set([...seats, ...words].map(({ session_id }) => session_id))) {
    await removeMember(tx, id, userId, bot.now());
    const typed = words.filter(({ session_id }) => session_id === id);
    if ((await findParty(tx, { id, turn: -1 })).members.length === 0) await deleteSession(tx, id);
    else if (typed.length > 0 || (await hasMovedLast(tx, id, userId))) {
      // Another process may move the game between the read and the write, which then has to be repeated.
      for (let session; (session = await findSession(tx, id)) && !(await rewrite(tx, session, typed)););
      rewritten.push(id);
    }
  }
  return async (client) => {
    for (const id of rewritten) await redraw(client, bot, id);
    return [];
  };
}

/** A scene names whoever gave the last command, even by button. */
async function hasMovedLast(tx: Database, sessionId: string, userId: string): Promise<boolean> {
  const verdict = (await findSession(tx, sessionId))?.scene.verdict as Verdict | undefined;
  return typeof verdict === 'object' && 'by' in verdict && verdict.by === userId;
}

async function redraw(client: Client, bot: Bot, sessionId: string): Promise<void> {
  const session = await findSession(bot.db, sessionId);
  if (!session) return;
  const surface = { place: session.place, playerName: '', canAttach: true, replies: bot.readsContent, missing: [] };
  await editLive({ client, channelId: null }, bot, session, () => drawCard(bot, session, surface));
}

/** It counts as a turn, so that a move which is under way cannot save the old words again. */
async function rewrite(tx: Database, session: Session, typed: PartyWords[]): Promise<boolean> {
  const { kind, content } = await loadEdition(tx, session.editionHash);
  const story = typeof content === 'string' ? content : '';
  // An answer that the author wrote too, such as a password, says nothing of the member, and the game may depend on it.
  const played = typed
    .filter(({ turn, kind }) => turn < session.turn && (kind === 'name' || kind === 'text'))
    .filter(({ kind, text }) => kind === 'name' || !story.toLowerCase().includes(text.toLowerCase()))
    .map(({ text }) => shield(toPlain(text)));
  const someone = sayIn(session.language)('team-someone');
  const commands = new Set(typed.filter(({ kind }) => kind === 'command').map(({ text }) => toPlain(text)));
  const replace = (text: string): string => withoutCommands(replaceWords(text, played, someone), commands);
  const isTheirSeed = typed.some(({ kind, text }) => kind === 'seed' && text === session.seed);

  const isSaved = await saveWhole(tx, {
    ...session,
    ...(isTheirSeed && { seed: '', seedChosen: false }),
    turn: session.turn + 1,
    ...replaceInGame(session, kind, replace),
  });
  const votes = typed.map(({ text }) => JSON.stringify({ kind: 'answer', value: text }));
  if (isSaved) await carryVotes(tx, session.id, session.turn, votes);
  return isSaved;
}

/**
 * A command such as "look" is a common word, so it goes only where it is the whole text, or is shown as "> look". The
 * answer under it goes too, since a game may quote what it is told.
 */
function withoutCommands(text: string, commands: Set<string>): string {
  if (commands.has(toPlain(text))) return '…';
  const moves = text.split(/\n\n(?=> )/);
  return moves.map((move) => (commands.has(toPlain(/^> (.+)/.exec(move)?.[1] ?? '')) ? '> …' : move)).join('\n\n');
}
