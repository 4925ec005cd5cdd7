// Runs inside QuickJS, and never in Node: ifvms turns a game's bytes into JavaScript. One machine serves every player
// of a game, so each turn restores a snapshot and ends in another. Only the compiled code is kept between turns.
import { ZVM, type Io } from 'ifvms';
import { between } from '../../../engine/dice.js';
import type { Request, Snapshot, Status, Turn } from './protocol.js';
import { blankScreen, createGlk, UPPER_WINDOW, type Screen } from './screen.js';

interface Rest extends Pick<ZVM, 'read_data' | 'xorshift_seed'> {
  io: Io;
  flags: number;
  cursor: Screen['cursor'];
}

// Addresses in a game's header.
const [VERSION, FLAGS_1, FLAGS_2] = [0x00, 0x01, 0x11];

const vm = new ZVM();
const holder = { dice: 0 };
let screen = blankScreen();
let hasRestarted = false;
let startingFlags = 0;
/** The addresses of code that was compiled from memory which a game can change. */
let unsettled: number[] = [];

function load(story: ArrayBuffer): void {
  const { run, compile, restart, random, output_stream: outputStream } = vm;
  vm.prepare(story, { Glk: createGlk(() => ({ screen, io: vm.io })) });
  vm.run = () => {};
  vm.start();
  vm.run = run;
  startingFlags = vm.ram.getUint8(FLAGS_2);

  vm.compile = () => {
    if (vm.pc < vm.staticmem) unsettled.push(vm.pc);
    compile.call(vm);
  };
  vm.restart = () => {
    hasRestarted = true;
    restart.call(vm);
  };
  // A game that has seeded its own dice keeps them.
  vm.random = (range) => (range > 0 && vm.xorshift_seed === 0 ? between(holder, 1, range) : random.call(vm, range));
  // Parlor always keeps a transcript, so the game's own needs no file. Command files are not offered.
  vm.output_stream = (stream, table) => {
    const signed = (stream << 16) >> 16;
    if (Math.abs(signed) === 2) {
      vm.io.transcript = Number(signed > 0);
      vm.ram.setUint8(FLAGS_2, (vm.ram.getUint8(FLAGS_2) & ~1) | vm.io.transcript);
    } else if (Math.abs(signed) !== 4) outputStream.call(vm, stream, table);
  };
  vm.input_stream = () => void (vm.stop = 0);
  vm.v3_status = () => {};
}

function play(json: string): string {
  const request = JSON.parse(json) as Request;
  screen = blankScreen();
  for (const address of unsettled) delete vm.jit[address];
  unsettled = [];
  Object.assign(vm, { quit: 0, undo: [], undo_len: 0, dictionaries: { [vm.dict]: vm.dictionaries[vm.dict] } });
  if ('snapshot' in request) {
    restore(request.snapshot);
    enter(request.snapshot, request.entry);
  } else {
    holder.dice = request.dice;
    Object.assign(vm, { upperwin: null, read_data: undefined });
    vm.ram.setUint8(FLAGS_2, startingFlags);
    vm.restart();
  }
  hasRestarted = false;
  vm.run();
  if (screen.wants === 'line') clearInput();

  const { runs, file } = screen;
  const status = vm.version3 ? readStatus() : undefined;
  return JSON.stringify({
    snapshot: snapshot(),
    runs,
    status,
    saved: file && toHex(file),
    hasRestarted,
  } satisfies Turn);
}

/** A line overwrites only the start of the one before, so a player's words could stay in every later save. */
function clearInput(): void {
  const start = (vm.read_data?.bufaddr ?? 0) + (vm.m.getUint8(VERSION) < 5 ? 1 : 2);
  const end = Math.min(start + screen.maxLength, vm.staticmem);
  // It stops where the text does, since some games claim a longer buffer than they have.
  for (let at = start; at < end && vm.ram.getUint8(at) !== 0; at++) vm.ram.setUint8(at, 0);
}

function snapshot(): Snapshot {
  const { wants, upper, cursor, maxLength } = screen;
  const { io, xorshift_seed } = vm;
  const read_data = { ...vm.read_data, buffer: undefined };
  const rest: Rest = { io, read_data, xorshift_seed, flags: vm.ram.getUint8(FLAGS_2), cursor };
  return { wants, quetzal: toHex(new Uint8Array(vm.save_file(vm.pc))), rest, upper, maxLength, dice: holder.dice };
}

function restore({ quetzal, rest, upper, dice }: Snapshot): void {
  const { flags, cursor, ...fields } = rest as Rest;
  // ifvms checks a file against the header, which the last player's turn may have spoilt.
  vm.ram.setUint8Array(0, vm.origram);
  vm.ram.setUint8(FLAGS_2, flags);
  vm.restore_file(fromHex(quetzal).buffer);
  Object.assign(vm, fields, { upperwin: upper.length > 0 ? UPPER_WINDOW : null });
  Object.assign(screen, { upper, cursor });
  holder.dice = dice;
}

function enter({ wants }: Snapshot, entry: string | number | undefined): void {
  if (wants === 'key') vm.handle_char_input(Number(entry));
  else if (wants === 'line') {
    const buffer = String(entry)
      .split('')
      .map((unit) => unit.charCodeAt(0));
    vm.read_data = { ...vm.read_data, buffer };
    vm.handle_line_input(buffer.length);
  } else {
    // A game that has quit can still be restored.
    vm.fileref_data = { func: wants === 'save' ? 'save' : 'restore' };
    vm.handle_create_fileref(entry === undefined ? undefined : { bytes: fromHex(String(entry)) });
  }
}

/** From the game's first three variables. ifvms would draw the same, but cut the room and lose a score's sign. */
function readStatus(): Status | undefined {
  const { ram, globals, objects } = vm;
  const room = ram.getUint16(globals);
  if (room === 0 || room > 255) return undefined;
  const name = vm.m.getUint16(objects + 9 * room + 7);
  const length = vm.m.getUint8(name) * 2;
  return {
    room: length > 0 ? vm.decode(name + 1, length).toString() : '',
    score: ram.getInt16(globals + 2),
    moves: ram.getUint16(globals + 4),
    isTime: (ram.getUint8(FLAGS_1) & 2) > 0,
  };
}

function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function fromHex(hex: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

Object.assign(globalThis, { load, play });
