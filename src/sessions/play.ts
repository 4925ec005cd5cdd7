import type { Kind } from '../engine/game.js';
import { askToGiveUp, KEEP_PLAYING } from '../engine/give-up.js';
import { KINDS, type Edition } from '../games/index.js';
import { sayIn } from '../locales/index.js';
import { saveEdition } from '../storage/editions.js';
import { groupCommit } from '../storage/group-commit.js';
import { recall, remember, UNDO_DEPTH } from '../storage/history.js';
import { holdOffDeletions } from '../storage/lock.js';
import { findSession, saveTurn, saveWhole, type SavedScene, type Session } from '../storage/sessions.js';
import type { Decision, Person, Request, Result, Services } from './contracts.js';
import { finish } from './finish.js';
import { translateScene } from './language.js';
import { modeOf } from './modes.js';
import { begin, reportFault } from './new-session.js';

/** Plays a move, unless it gives up the game and has not been confirmed. */
export async function playMove(services: Services, decision: Decision, member: Person): Promise<Result> {
  const { session, input, verdict } = decision;
  const { givingUp, ...scene } = session.scene;
  const move = input.kind === 'move' ? scene.moves.find(({ id }) => id === input.id) : undefined;
  const show = async (shown: SavedScene): Promise<Result> => {
    const next = { ...nextTurn(services, session), scene: { ...shown, verdict } };
    return resultOf(services, next, await saveTurn(services.db, next));
  };

  if (move?.givesUp)
    return show({ ...askToGiveUp(scene, move, sayIn(session.language)), givingUp: { label: move.label, scene } });
  if (givingUp && move?.id === KEEP_PLAYING) return show(givingUp.scene);
  return step(services, { ...decision, session: { ...session, scene: givingUp?.scene ?? scene } }, member);
}

/** Steps the game and saves it, unless its turn has moved on since `session` was loaded. */
async function step(services: Services, decision: Decision, member: Person): Promise<Result> {
  const { session, input, verdict } = decision;
  const { language, place } = session;
  const edition = await services.catalog.edition(session.editionHash);
  const played = await services.sandbox.step(edition, session.state, { ...input, actor: member.id }, language, place);
  if (!played.ok) {
    await decision.onFault?.();
    return { ...reportFault(services, session.storyId, edition, played), session };
  }

  const { state, scene } = played;
  const mode = modeOf(services, session);
  const canUndo = KINDS[edition.kind].hasUndo && mode.allows.undo && !scene.ending;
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
    if (canUndo) await remember(tx, { ...session, state: carryOver(edition, session.state) });
    if (scene.ending) next.newTo = await finish(tx, services, next, scene.ending);
    await mode.onMove?.(tx, services, next, member);
    return true;
  });
  return resultOf(services, next, isSaved);
}

/** Goes back a move. The dice are part of the state, so making the same move again gives the same result. */
export async function undo(services: Services, session: Session): Promise<Result> {
  const depth = session.depth - 1;
  const earlier = session.undos > 0 && (await recall(services.db, session.id, depth));
  if (!earlier) return { is: 'stale', session };
  const state = carryOver(await services.catalog.edition(session.editionHash), earlier.state, session.state);
  const next = { ...nextTurn(services, session), ...earlier, state, depth, undos: session.undos - 1, undone: true };
  // The language may have changed since that scene was saved.
  next.scene = (await translateScene(services, next)) ?? next.scene;
  return resultOf(services, next, await saveTurn(services.db, next));
}

/** Starts over inside the same session, so that its older cards lead to the new game. `verdict` is as in a Decision. */
export async function restart(
  services: Services,
  session: Session,
  { member, arg }: Request,
  verdict?: unknown,
): Promise<Result> {
  if (session.scene.ending || !modeOf(services, session).allows.restart) return { is: 'stale', session };
  const { storyId: id, title, editionHash, place, language } = session;
  const entry = (await services.catalog.find(place, id)) ?? {
    id,
    title,
    edition: await services.catalog.edition(editionHash),
  };
  const seed = arg || (session.seedChosen ? session.seed : undefined);
  const begun = await begin(services, entry, {
    playerId: member.id,
    place,
    seed,
    level: session.scene.level,
    language,
  });
  if (begun.is === 'fault') return { ...begun, session };

  const next = { ...nextTurn(services, session), ...begun.opening, scene: { ...begun.opening.scene, verdict } };
  if (next.editionHash === editionHash) next.state = carryOver(begun.edition, next.state, session.state);
  const isSaved = await groupCommit(services.db, async (tx) => {
    await saveEdition(tx, begun.edition);
    return saveWhole(tx, next);
  });
  return resultOf(services, next, isSaved);
}

function carryOver({ kind }: Edition, state: string, from?: string): string {
  const rules: Kind = KINDS[kind];
  return rules.carryOver ? JSON.stringify(rules.carryOver(JSON.parse(state), from && JSON.parse(from))) : state;
}

function nextTurn(services: Services, session: Session): Session {
  return { ...session, turn: session.turn + 1, updatedAt: services.now() };
}

/** A save is refused when another process moved first, or the game was just deleted. */
async function resultOf({ db }: Services, next: Session, isSaved: boolean): Promise<Result> {
  if (isSaved) return { is: 'moved', session: next };
  const session = await findSession(db, next.id);
  return session ? { is: 'stale', session } : { is: 'gone' };
}
