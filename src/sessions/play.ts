import { askToGiveUp, givesUp, KEEP_PLAYING } from '../engine/give-up.js';
import { KINDS } from '../games/index.js';
import { sayIn } from '../locales/index.js';
import { saveEdition } from '../storage/editions.js';
import { groupCommit } from '../storage/group-commit.js';
import { recall, remember, UNDO_DEPTH } from '../storage/history.js';
import { holdOffDeletions } from '../storage/lock.js';
import { findParty, type Person } from '../storage/parties.js';
import { findSession, saveRestart, saveTurn, type SavedScene, type Session } from '../storage/sessions.js';
import { reportFault } from './fault.js';
import { putAway } from './finish.js';
import { translateScene } from './language.js';
import { modeOf } from './modes/index.js';
import { noteSeed } from './modes/party.js';
import { begin } from './new-session.js';
import type { Decision, Request, Result } from './request.js';
import { recordResult } from './results.js';
import type { Services } from './services.js';

/** Plays a move, unless it gives up the game and has not been confirmed. */
export async function carryOut(services: Services, decision: Decision, member: Person): Promise<Result> {
  const { session, input, verdict } = decision;
  const { givingUp, ...scene } = session.scene;
  const move = input.kind === 'move' ? scene.moves.find(({ id }) => id === input.id) : undefined;
  const show = async (shown: SavedScene): Promise<Result> => {
    const next = { ...nextTurn(services, session), scene: { ...shown, verdict } };
    return resultOf(services, next, await saveTurn(services.db, next));
  };

  if (move && givesUp(move))
    return show({ ...askToGiveUp(scene, move, sayIn(session.language)), givingUp: { label: move.label, scene } });
  if (givingUp && move?.id === KEEP_PLAYING) return show(givingUp.scene);
  return play(services, { ...decision, session: { ...session, scene: givingUp?.scene ?? scene } }, member);
}

/** Steps the game and saves it, unless its turn has moved on since `session` was loaded. */
async function play(services: Services, { session, input, verdict }: Decision, member: Person): Promise<Result> {
  const edition = await services.catalog.edition(session.editionHash);
  const played = await services.sandbox.step(
    edition,
    session.state,
    { ...input, actor: member.id },
    session.language,
    session.place,
  );
  if (!played.ok) return { ...reportFault(services, session.storyId, edition, played), session };

  const { state, scene } = played;
  const canUndo = KINDS[edition.kind].hasUndo && modeOf(session).hasUndo && !scene.ending;
  const next: Session = {
    ...nextTurn(services, session),
    state,
    scene: verdict ? { ...scene, verdict } : scene,
    depth: session.depth + 1,
    undos: canUndo ? Math.min(session.undos + 1, UNDO_DEPTH) : 0,
  };
  const isSaved = await groupCommit(services.db, async (tx) => {
    if (scene.ending) await holdOffDeletions(tx);
    if (!(await saveTurn(tx, next))) return false;
    await modeOf(session).noteMove?.(tx, next, member);
    if (canUndo) await remember(tx, session);
    if (scene.ending) {
      // A member may have deleted their data since the votes were counted.
      if (next.party) next.party = await findParty(tx, next.id, next.turn);
      next.newTo = await recordResult(tx, next, scene.ending);
      await putAway(tx, next, edition);
    }
    return true;
  });
  return resultOf(services, next, isSaved);
}

/** Goes back a move. The dice are part of the state, so making the same move again gives the same result. */
export async function undo(services: Services, session: Session): Promise<Result> {
  const depth = session.depth - 1;
  const earlier = session.undos > 0 && (await recall(services.db, session.id, depth));
  if (!earlier) return { is: 'stale', session };
  const next = { ...nextTurn(services, session), ...earlier, depth, undos: session.undos - 1, undone: true };
  // The language may have changed since that scene was saved.
  next.scene = (await translateScene(services, next)) ?? next.scene;
  return resultOf(services, next, await saveTurn(services.db, next));
}

/** Starts over inside the same session, so that its older cards lead to the new game. */
export async function restart(services: Services, session: Session, { member, arg }: Request): Promise<Result> {
  if (session.scene.ending || !modeOf(session).hasRestart) return { is: 'stale', session };
  const { storyId: id, title, editionHash } = session;
  const entry = (await services.catalog.find(session.place, id)) ?? {
    id,
    title,
    edition: await services.catalog.edition(editionHash),
  };
  const seed = arg || (session.seedChosen ? session.seed : undefined);
  const begun = await begin(services, entry, {
    playerId: member.id,
    place: session.place,
    seed,
    level: session.scene.level,
    language: session.language,
  });
  if (begun.is === 'fault') return { ...begun, session };

  const next = { ...nextTurn(services, session), ...begun.opening };
  if (next.party) next.scene = { ...next.scene, verdict: 'restart' };
  const isSaved = await groupCommit(services.db, async (tx) => {
    await saveEdition(tx, begun.edition);
    if (next.party && arg) await noteSeed(tx, next, member.id);
    return saveRestart(tx, next);
  });
  return resultOf(services, next, isSaved);
}

/** Votes belong to the turn that they were cast on. */
function nextTurn(services: Services, session: Session): Session {
  const { party, turn } = session;
  return {
    ...session,
    turn: turn + 1,
    updatedAt: services.now(),
    party: party && { ...party, members: party.members.map(({ id, name, seat }) => ({ id, name, seat })) },
  };
}

/** A save is refused when another process moved first, or the game was just deleted. */
async function resultOf({ db }: Services, next: Session, isSaved: boolean): Promise<Result> {
  if (isSaved) return { is: 'moved', session: next };
  const session = await findSession(db, next.id);
  return session ? { is: 'stale', session } : { is: 'gone' };
}
