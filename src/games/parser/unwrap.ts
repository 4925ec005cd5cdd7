// Gets the game out of its file, and refuses by name what cannot be played.
import { isBlorb, readBlorb, tagAt, type Blorb } from './blorb.js';

const ONLY = 'Parlor plays Z-machine games of versions 3, 4, 5 and 8.';
const CUT = 'It is cut short. Download or copy it again.';
const HEADER_BYTES = 64;
/** By version: what the length in the header is counted in. */
const UNITS: Record<number, number> = { 3: 2, 4: 4, 5: 4, 8: 8 };

/** The game's own bytes, and what else a Blorb holds. Throws why it cannot be played. */
export function unwrap(file: Uint8Array): Blorb & { story: Uint8Array } {
  const blorb = isBlorb(file) ? readBlorb(file) : { game: { bytes: file } };
  if (!blorb) throw new Error(CUT);
  if (!blorb.game) throw new Error('It is a Blorb of pictures or sounds, with no game in it.');
  const fault = findFault(blorb.game.bytes);
  if (fault) throw new Error(fault);
  return { ...blorb, game: undefined, story: blorb.game.bytes };
}

function findFault(story: Uint8Array): string | undefined {
  const tag = tagAt(story, 0);
  if (tag === 'Glul') return `It is a Glulx game. ${ONLY}`;
  if (tag === 'TADS' || tag === 'T3-i') return `It is a TADS game. ${ONLY}`;
  const [version = 0] = story;
  if (story.length === 0) return 'It is empty.';
  if (version < 1 || version > 8) return 'It is not a Z-machine game, whatever its name says. Download it again.';
  const unit = UNITS[version];
  if (!unit) return `It is a version ${version} game. ${ONLY}`;
  if (story.length < HEADER_BYTES) return CUT;

  const header = new DataView(story.buffer, story.byteOffset, HEADER_BYTES);
  const [length, checksum] = [header.getUint16(0x1a) * unit, header.getUint16(0x1c)];
  if (length > story.length) return CUT;
  // The earliest games state neither.
  const sum = story.subarray(HEADER_BYTES, length).reduce((total, byte) => total + byte, 0) % 0x10000;
  const staticMemory = header.getUint16(0x0e);
  const isSound = (checksum === 0 || sum === checksum) && staticMemory >= HEADER_BYTES && staticMemory <= story.length;
  return isSound ? undefined : 'It is damaged: its contents do not match its header. Download or copy it again.';
}
