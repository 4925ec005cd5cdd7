// What stands for each thing, by its name at game-icons.net. The build ships the icons that this file names.
import type { Portrait } from '../../pictures/portrait.js';

type Icons = Record<string, string>;

export const GUEST_ICONS: Icons = {
  duellist: 'fencer',
  burglar: 'robber',
  chemist: 'erlenmeyer',
  doctor: 'plague-doctor-profile',
  antiquary: 'magnifying-glass',
  gamekeeper: 'wolf-trap',
};

export const RELIC_ICONS: Icons = {
  cuff: 'rose',
  umbrella: 'umbrella',
  etiquette: 'book-cover',
  teapot: 'teapot',
  rosary: 'prayer-beads',
  eiderdown: 'bed',
  lodestone: 'magnet',
  grudge: 'angry-eyes',
  drum: 'drum',
  candle: 'candle-light',
  whistle: 'hunting-horn',
  slippers: 'slippers',
  hatpin: 'pin',
  arm: 'forearm',
  garlic: 'garlic',
  leeches: 'leeching-worm',
  timer: 'hourglass',
  bat: 'bat',
  mask: 'duality-mask',
  alembic: 'round-bottom-flask',
  thread: 'sewing-string',
  purse: 'shiny-purse',
  tape: 'coffin',
  account: 'scroll-unfurled',
  watch: 'pocket-watch',
  boots: 'leather-boot',
  gloves: 'gloves',
  foot: 'rabbit',
  third: 'hand',
  pear: 'pear',
};

export const ENDING_ICONS: Icons = {
  'checked-out': 'quill-ink',
  bonfire: 'burning-book',
  heir: 'throne-king',
  reunion: 'lovers',
  midnight: 'clock-tower',
  evicted: 'stamper',
  wager: 'poker-hand',
  footman: 'bow-tie',
  sofa: 'sofa',
  nameless: 'invisible',
  portrait: 'mona-lisa',
  waltz: 'ballerina-shoes',
  death: 'grim-reaper',
};

/** The foes that may be shown as a killer, besides those with a portrait. Any other gets death's own icon. */
export const FOE_ICONS: Icons = {
  rat: 'rat',
  moth: 'butterfly',
  soldier: 'bayonet',
  wisp: 'small-fire',
  spider: 'hanging-spider',
  footman: 'skeleton',
  cutlery: 'knife-fork',
  magpie: 'raven',
  goblin: 'goblin-head',
  portrait: 'mona-lisa',
  cook: 'cook',
  hound: 'wolf-head',
  maid: 'ghost',
  gargoyle: 'gargoyle',
  reflection: 'mirror-mirror',
  ivy: 'carnivorous-plant',
  clock: 'cuckoo-clock',
  orc: 'orc-head',
  housekeeper: 'broom',
  bear: 'bear-head',
  keg: 'barrel',
  patience: 'nun-face',
};

/** By the emoji of a run's trail, and of its outcome. */
export const MARK_ICONS: Icons = {
  '🍀': 'shamrock',
  '🩹': 'sticking-plaster',
  '⚔️': 'crossed-swords',
  '🧩': 'jigsaw-piece',
  '🏃': 'run',
  '🔨': 'claw-hammer',
  '🎭': 'domino-mask',
  '🩸': 'drop',
  '🕛': 'ringing-bell',
  '🗝️': 'key',
  '🏆': 'laurels-trophy',
  '💀': 'death-skull',
  '🕯️': 'candle-holder',
};

/** The Manor's masters and the raid's bosses, by id. */
export const PORTRAITS: Record<string, Portrait> = {
  master: { face: 'vampire-dracula', beside: 'bat', hue: 350 },
  dowager: { face: 'female-vampire', beside: 'teapot', hue: 280 },
  heir: { face: 'baby-face', beside: 'spinning-top', hue: 215 },
  colonel: { face: 'police-officer-head', beside: 'cannon', hue: 65 },
  bishop: { face: 'monk-face', beside: 'pope-crown', hue: 255 },
  prudence: { face: 'nun-face', beside: 'wool', hue: 320 },
  troll: { face: 'troll', beside: 'wood-club', hue: 110 },
  butler: { face: 'mustache', beside: 'candle-holder', hue: 175 },
  armour: { face: 'visored-helm', beside: 'battle-axe', hue: 25 },
};

export const ICON_NAMES = [
  ...[GUEST_ICONS, RELIC_ICONS, ENDING_ICONS, FOE_ICONS, MARK_ICONS].flatMap((icons) => Object.values(icons)),
  ...Object.values(PORTRAITS).map(({ face }) => face),
];
