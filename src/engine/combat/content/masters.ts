// The Manor's masters. A pattern asks for the same answer twice running, or has an odd length, so that neither one
// move nor two in turn keep step with it. A hero who is too well equipped to care pays for the routine itself.
import type { Enemy, Intent, ManorFoeId, Phase } from '../types.js';
import { ENEMIES } from './enemies.js';
import { strike } from './moves.js';

const learns = 12;

function heavy(name: string, damage: number, deed: string, breaksAt?: number): Intent {
  return strike(name, 90, damage, deed, { heavy: true, ...(breaksAt && { breaksAt }) });
}

function feint(name: string, damage: number, deed: string): Intent {
  return strike(name, 100, damage, deed, { heavy: true, feint: true });
}

function stance(kind: 'counter' | 'bait' | 'open', amount: number, name: string, deed: string): Intent {
  return { kind, amount, name, deed };
}

function summon(enemy: Enemy, name: string, deed: string): Intent {
  return { kind: 'summon', enemy, name, deed };
}

function phase(at: number, deed: string, ...pattern: Phase['pattern']): Phase {
  return { at, deed, pattern };
}

/** Stories keep the plainer master that they were written for. */
function withoutPhase({ phase: _phase, ...enemy }: Enemy): Enemy {
  return enemy;
}

const flourish = feint('Flourish', 12, 'waits for you to cover up, and goes round');
const gloat = stance('open', 100, 'Gloat', 'explains his plan, with his eyes shut');
const nightfall = heavy('Nightfall', 13, 'brings the whole night down on you');

// oxfmt-ignore
const master: Enemy = {
  ...withoutPhase(ENEMIES.master), maxHp: 53, learns,
  pattern: [
    strike('Sword cane', 60, 0, 'makes a cutting remark, with a sword'),
    heavy('Coup de grâce', 13, 'lunges with three centuries of practice', 14),
    flourish,
    summon(ENEMIES.rat, 'Snap fingers', 'snaps his fingers, and a rat attends'),
    gloat,
  ],
  phases: [
    phase(67, 'drops his manners, and then his face',
      strike('Thirst', 65, 0, 'tries your neck and finds it a fair year', { rider: 'drain' }), nightfall, flourish, gloat, flourish),
    phase(34, 'goes to pieces, and the pieces are bats',
      stance('counter', 16, 'Bats', 'hangs about, in all directions'), nightfall, flourish, gloat,
      strike('Claws', 60, 0, 'forgets which knife to use, and uses ten', { hits: 2 })),
  ],
};

const anecdote = stance('bait', 5, 'Anecdote', 'recalls who was who in 1790');
const salts = stance('open', 100, 'The vapours', 'has a turn, and is loosened');
const bathChair = heavy('Bath chair', 12, 'runs you down, socially and otherwise');
const snub = feint('The cut direct', 12, 'cannot abide cringing, and cuts you dead, or nearly');

// oxfmt-ignore
const dowager: Enemy = {
  ...withoutPhase(ENEMIES.dowager), maxHp: 43, learns, armour: 3,
  pattern: [anecdote, strike('Lorgnette', 80, 3, 'looks at you until you are smaller', { rider: 'weaken' }), snub, salts, bathChair],
  phases: [
    phase(67, 'is no longer amused',
      stance('counter', 16, 'Indeed?', 'waits for you to explain yourself'), heavy('Ebony stick', 13, 'raps for attention, on you'),
      snub, anecdote, salts),
    phase(34, 'bursts a rivet, and lets off the brake',
      bathChair, bathChair, snub, salts, strike('Hatpins', 75, 1, 'makes two points', { hits: 2 })),
  ],
};

const toyBox = summon(ENEMIES.soldier, 'Toy box', 'shakes another soldier out of the box');
const tantrum = heavy('Tantrum', 12, 'holds his breath until the ceiling falls');
const tears = feint('Crocodile tears', 12, 'waits until you hold still, and bites');
const sulk = stance('open', 100, 'Sulk', 'faces the wall, to teach you a lesson');
const telling = stance('bait', 5, 'I’m telling', 'dares you to, just once');

// oxfmt-ignore
const heir: Enemy = {
  ...ENEMIES.heir, maxHp: 48, learns,
  pattern: [{ kind: 'rally', amount: 1, name: 'Charge!', deed: 'blows a tin trumpet' }, tears, tears, tantrum, sulk],
  phases: [
    phase(67, 'announces that the rules have changed', telling, tantrum, tears, sulk, toyBox),
    phase(34, 'is not tired, is NOT tired, and can be heard in Hull',
      tantrum, tantrum, tears, sulk, strike('Catapult', 75, 1, 'lets fly with somebody’s tooth')),
  ],
};

// oxfmt-ignore
const keg: Enemy = {
  id: 'keg', name: 'Powder Keg', emoji: '🛢️', tier: 1, maxHp: 2, servant: true, grows: 6, backfire: 2,
  intro: 'A powder keg rolls up, smoking like a subaltern.',
  misses: 'goes off in the wrong direction', falls: 'reports back to the Colonel',
  pattern: [
    { kind: 'wait', name: 'Fizz', deed: 'fizzes' },
    { kind: 'wait', name: 'Bulge', deed: 'bulges, and goes quiet' },
    strike('Bang', 90, 2, 'makes its report', { heavy: true, explodes: true }),
  ],
};
const supplies = summon(keg, 'Supplies', 'sends for more powder, and lights it to see by');
const sabre = heavy('Sabre', 13, 'cuts you off from your base');
const flank = feint('Outflank', 12, 'finds you dug in, and comes round by the sofa');
const memoirs = stance('bait', 5, 'Memoirs', 'shows you, with the cruet, where the Russians were');

// oxfmt-ignore
const colonel: Enemy = {
  id: 'colonel', name: 'The Colonel', emoji: '🎖️', tier: 4, maxHp: 48, learns, armour: 1,
  intro: 'The Colonel has lost eleven battles, and feels that he is due.',
  misses: 'gallantly attacks the wrong valley', falls: 'fades away, as old soldiers are told to',
  pattern: [memoirs, sabre, flank, flank, supplies],
  phases: [
    phase(67, 'retires to a prepared position, behind the port', supplies, sabre, sabre, flank, flank),
    phase(34, 'sounds the charge, having lost the page with the retreat',
      flank, sabre, strike('Volley', 60, 0, 'fires at will, and at you', { hits: 2 }), flank, supplies),
  ],
};

const crook = heavy('Crozier', 10, 'gathers you into the flock, by the neck');
const brimstone = heavy('Brimstone', 13, 'shows you round the hereafter');
const blessing = feint('Blessing', 12, 'finds your head bowed, and lays on hands');
const doze = stance('open', 100, 'Silent prayer', 'prays silently, with a slight whistle');
const sermon = stance('bait', 5, 'Sermon', 'comes to his ninthly');

// oxfmt-ignore
const bishop: Enemy = {
  id: 'bishop', name: 'The Bishop', emoji: '⛪', tier: 4, maxHp: 47, learns, undead: true, penance: 3,
  intro: 'The Bishop advances on you, diagonally.',
  misses: 'moves in a mysterious way', falls: 'is translated to a warmer diocese',
  pattern: [crook, sermon, blessing, doze, crook],
  phases: [
    phase(67, 'is not angry, only disappointed, and then angry', crook, blessing, blessing, sermon, doze),
    phase(34, 'turns to the Old Testament', brimstone, brimstone, blessing, doze, blessing),
  ],
};

const needles = heavy('Needles', 8, 'knits one, and purls you');
const kiss = feint('Kiss', 12, 'gets you cornered, and kisses you, with bristles');
const count = stance('open', 50, 'Count stitches', 'counts under her breath');
const tut = stance('counter', 14, 'Tut', 'has her eye on you');
const remark = stance('bait', 4, 'Remark', 'says that you have filled out');
const wool = stance('open', 50, 'Wind wool', 'has both hands in the wool');

// oxfmt-ignore
const prudence: Enemy = {
  id: 'prudence', name: 'Aunt Prudence', emoji: '🧶', tier: 4, maxHp: 30, learns, vengeful: 9,
  intro: 'Aunt Prudence is knitting something long, with no opening for the face.',
  misses: 'drops a stitch', falls: 'is cast off',
  pattern: [needles, needles, kiss, count, kiss],
  phases: [
    phase(67, 'puts down her knitting, but not the needles', tut, needles, kiss, count, kiss),
    phase(34, 'cuts you out of her will, and looks for what else to cut', needles, needles, kiss, kiss, tut),
  ],
};

// oxfmt-ignore
const patience: Enemy = {
  id: 'patience', name: 'Aunt Patience', emoji: '☕', tier: 4, maxHp: 34, armour: 1, learns, vengeful: 9,
  intro: 'Aunt Patience has not spoken to her sister since 1811, and will not hear a word against her.',
  misses: 'pours it in the aspidistra', falls: 'is tried once too often',
  pattern: [remark, wool, tut],
  phases: [
    phase(50, 'is wearing thin',
      remark, strike('Seed cake', 50, 0, 'presses you to a slice, corner first'), wool, tut,
      strike('Seed cake', 50, 0, 'insists that you finish it')),
  ],
};

/** Every foe of the Manor. */
export const MANOR_FOES: Record<ManorFoeId, Enemy> = {
  ...ENEMIES,
  master,
  dowager,
  heir,
  colonel,
  keg,
  bishop,
  prudence,
  patience,
};
