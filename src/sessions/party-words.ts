import { KINDS, type KindName } from '../games/index.js';
import { replaceInScene } from '../engine/scene-text.js';
import { sayIn } from '../locales/index.js';
import { loadEdition } from '../storage/editions.js';
import { carryVotes, listWords, type PartyWords } from '../storage/party-words.js';
import type { Database } from '../storage/schema.js';
import { deleteSession, findSession, saveRewritten, type SavedScene, type Session } from '../storage/sessions.js';
import { replaceWords } from '../text/replace.js';
import { shield, toPlain } from '../text/shield.js';

/**
 * Takes what a member typed out of their parties' games, and deletes the games that nobody else is in. Call it in the
 * transaction that deletes their data. Gives the ids of the games that were rewritten.
 */
export async function erasePartyWords(tx: Database, userId: string): Promise<string[]> {
  const words = await listWords(tx, userId);
  const rewritten: string[] = [];
  for (const id of new Set(words.map(({ session_id }) => session_id))) {
    const typed = words.filter(({ session_id }) => session_id === id);
    // Another process may move the game between the read and the write.
    for (let session; (session = await findSession(tx, id));) {
      if (session.party?.members.every((member) => member.id === userId)) await deleteSession(tx, id);
      else if (await rewrite(tx, session, typed)) {
        rewritten.push(id);
        break;
      }
    }
  }
  return rewritten;
}

/** It counts as a turn, so that a move which is under way cannot save the old words again. */
async function rewrite(tx: Database, session: Session, typed: PartyWords[]): Promise<boolean> {
  const { kind, content } = await loadEdition(tx, session.editionHash);
  const story = typeof content === 'string' ? content : '';
  // An answer that the author wrote too, such as a password, says nothing of the member, and the game may depend on it.
  const played = typed
    .filter(({ turn, kind }) => turn < session.turn && kind !== 'seed')
    .filter(({ kind, text }) => kind === 'name' || !story.toLowerCase().includes(text.toLowerCase()))
    .map(({ text }) => shield(toPlain(text)));
  const someone = sayIn(session.language)('team-someone');
  const replace = (text: string): string => replaceWords(text, played, someone);
  const state: unknown = JSON.parse(session.state);
  const isTheirSeed = typed.some(({ kind, text }) => kind === 'seed' && text === session.seed);

  const isSaved = await saveRewritten(tx, {
    ...session,
    ...(isTheirSeed && { seed: '', seedChosen: false }),
    turn: session.turn + 1,
    state: JSON.stringify(state && (KINDS[kind as KindName].replaceText?.(state, replace) ?? state)),
    scene: replaceInSaved(session.scene, replace),
  });
  const votes = typed.map(({ text }) => JSON.stringify({ kind: 'answer', value: text }));
  if (isSaved) await carryVotes(tx, session.id, session.turn, votes);
  return isSaved;
}

function replaceInSaved(scene: SavedScene, replace: (text: string) => string): SavedScene {
  const { givingUp, verdict } = scene;
  return {
    ...replaceInScene(scene, replace),
    ...(givingUp && { givingUp: { label: replace(givingUp.label), scene: replaceInScene(givingUp.scene, replace) } }),
    ...(typeof verdict === 'object' && { verdict: { ...verdict, label: replace(verdict.label) } }),
  };
}
