export { carefulPlayer } from './careful.js';
export { playManor, type Turn } from './play.js';
export type { Player } from './player.js';
export { attackingPlayer, randomPlayer } from './random.js';
