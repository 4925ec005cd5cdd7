import { KINDS, type Edition } from '../games/index.js';
import { createEdition, editionFor } from '../catalog/index.js';
import { forgetOldCards } from '../storage/cards.js';
import { forgetReplies } from '../storage/claims.js';
import { saveEdition } from '../storage/editions.js';
import { forgetHistory } from '../storage/history.js';
import type { Database } from '../storage/schema.js';
import { saveFinished, type Session } from '../storage/sessions.js';
import { canChallenge } from './modes/challenge.js';
import { modeOf } from './modes/index.js';

/** Cuts a finished game down to what its last card needs, in the transaction of its last move. */
export async function putAway(tx: Database, session: Session, edition: Edition): Promise<void> {
  await forgetHistory(tx, session.id);
  await forgetOldCards(tx, session.id);
  await forgetReplies(tx, session.id);
  await saveFinished(tx, await withoutOwnEdition(tx, session, edition));
}

/** A built-in game moves to its kind's empty edition, so that the next sweep can drop the one made from its seed. */
async function withoutOwnEdition(tx: Database, session: Session, edition: Edition): Promise<Session> {
  const { builtIn } = KINDS[edition.kind];
  if (!builtIn || !edition.content || (await modeOf(session).keepsEdition?.(tx, session))) return session;

  let { scene } = session;
  if (canChallenge(session)) {
    const setup = builtIn.setupOf?.(edition.content as string) ?? {};
    // It was begun on a release that built differently.
    if (editionFor(edition, session.seed, setup).hash !== edition.hash) return session;
    scene = { ...scene, remake: { setup, hash: edition.hash } };
  }
  const empty = createEdition(edition.kind, true, '');
  await saveEdition(tx, empty);
  return { ...session, scene, editionHash: empty.hash };
}
