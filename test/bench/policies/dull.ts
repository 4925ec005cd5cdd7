// The strongest rule of thumb that anyone has found for the Manor. It reads the card, and weighs nothing.
import type { Move, Scene } from '../../../src/engine/game.js';
import { isNewDoor, move, offered, type Reader } from './policy.js';
import { solve } from './puzzles.js';
import { hardestHitting } from './simple.js';

const STUDY_MINUTES = 15;
const WORTHWHILE_BLOCK = 6;

const numbersIn = (text = '', pattern: RegExp): number[] => pattern.exec(text)?.slice(1).map(Number) ?? [];

/**
 * Play the Doctor; prefer key and relic doors, boosts and "no fight"; enter the study with 15 minutes left and use
 * everything there; hit the weakest foe; guard on 💥, ↩️ or a block of 6 unless you can interrupt. Where the rule is
 * silent it does what wins most: it heals and rests, solves the locks, and leaves deadly doors till last.
 */
export function dullPlayer(): Reader {
  return (scene) => {
    const { question, text, moves } = scene;
    if (question) return { kind: 'answer', value: question.kind === 'name' ? 'Pat' : solve(text) };
    const doctor = moves.find(({ id, label }) => id.startsWith('guest:') && label.includes('Doctor'));
    if (doctor) return move(doctor.id);
    if (moves.some(({ id }) => id === 'guard')) return move(dullFightMove(scene));
    return move(moves[0]?.id.startsWith('pick:') ? hardestHitting(scene) : (roomMove(scene)?.id ?? 'leave'));
  };
}

function roomMove(scene: Scene): Move | undefined {
  const { status = '', panels = [] } = scene;
  const moves = offered(scene);
  const [hp = 0, maxHp = 0] = numbersIn(status, /❤️ (\d+)\/(\d+)/);
  const [left = 0, roomMinutes = 0] = numbersIn(status, /(\d+) min left\D*(\d+)/);
  const lines = panels.flatMap(({ text }) => text.split('\n'));
  const deed = (pattern: RegExp): Move | undefined =>
    moves.find(
      ({ id, label, tone }) =>
        id.startsWith('deed:') &&
        tone !== 'hostile' &&
        lines.some((line) => line.includes(`**${label.replace(/ \(.*/, '')}**`) && pattern.test(line)),
    );
  const doors = moves.filter(isNewDoor);
  const study = doors.find(({ label }) => label.includes('Study'));
  const appeal = ({ label }: Move): number =>
    (!study && label.includes('🗝️') ? 2 : 0) + (label.includes('✨') ? 1 : 0) - (label.includes('☠️') ? 4 : 0);
  const [door] = doors.filter((other) => other !== study).sort((a, b) => appeal(b) - appeal(a));
  const isTime = left - roomMinutes < STUDY_MINUTES || !door || appeal(door) < 0;
  return (
    moves.find(({ id }) => id === 'deed:strike') ??
    moves.find(({ id, label }) => /^(heal|rest)/.test(id) && maxHp - hp >= numbersIn(label, /heal (\d+)/)[0]!) ??
    deed(/no fight/) ??
    moves.find(({ id }) => id === 'fight') ??
    (left > STUDY_MINUTES ? deed(/max ❤️|to hit|\+\d damage|\+\d armour/) : undefined) ??
    (isTime ? study : undefined) ??
    door ??
    deed(/you win/)
  );
}

export function dullFightMove(scene: Scene): string {
  const { panels = [], heading } = scene;
  const moves = offered(scene);
  const heroAt = panels.findIndex(({ text }) => text.startsWith('🗡️'));
  const [hp = 0, maxHp = 0] = numbersIn(panels[heroAt]?.title, /(\d+)\/(\d+)/);
  const attacks = moves.filter(({ id }) => id.startsWith('attack:'));
  const foes = attacks.map(({ id, label }, at) => {
    const { title, text } = panels[at]!;
    const [least = 0, most = least] = (/([\d–]+)\D*$/.exec(label)?.[1] ?? '').split('–').map(Number);
    const [health = 0] = numbersIn(title, /(\d+)\/\d+/);
    const [breaksAt = health] = numbersIn(text, /deal (\d+) to stop/);
    const canInterrupt = text.includes('💥') && (least + most) / 2 >= Math.min(breaksAt, health);
    return { id, health, canInterrupt };
  });
  const interruption = foes.find(({ canInterrupt }) => canInterrupt);
  const [block = 0] = numbersIn(moves.find(({ id }) => id === 'guard')?.label, /(\d+)/);
  const mustGuard = block >= WORTHWHILE_BLOCK || panels.some(({ text }) => /💥|↩️/.test(text));
  const usable = heading === 'Study' ? moves : [];
  const thing = usable.find(({ id, detail = '', tone }) =>
    id.startsWith('item:') ? !detail.includes('cures') || hp * 2 < maxHp : id.startsWith('deed:') && tone !== 'hostile',
  );
  const isInstant = thing && !thing.detail?.includes('Takes your move.');
  if (isInstant) return thing.id;
  if (interruption) return interruption.id;
  // A rule that guarded twice running would never land the blow that a guard sets up.
  const isPoised = attacks.some(({ label }) => label.includes('100%'));
  if (mustGuard && (!isPoised || panels.some(({ text }) => /💥|↩️/.test(text)))) return 'guard';
  return thing?.id ?? foes.sort((a, b) => a.health - b.health)[0]?.id ?? 'guard';
}
