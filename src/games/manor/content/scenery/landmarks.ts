import type { Scenery } from '../types.js';

export const LANDMARKS: Record<string, Scenery> = {
  dark: {
    fixtures: [
      {
        names: ['darkness', 'dark', 'room', 'dark room', 'gloom'],
        text: 'Good, thick, old-fashioned dark. You hold a hand in front of your face, and are fairly sure that it is yours.',
      },
      {
        names: ['wallpaper', 'wall'],
        text: 'A pattern of lilies, still warm. It has healed over the front door, and left a scar.',
      },
      {
        names: ['front door', 'door', 'scar'],
        text: 'Nothing is left of it but a scar in the wallpaper. It still sounds hollow, and you could always knock.',
      },
      {
        names: ['guest book', 'book', 'name', 'ink'],
        text: 'It is upstairs, in the Study, behind three locks. Even from here you can tell that they have spelt you correctly.',
      },
      { names: ['pen', 'nib'], text: 'You can only hear it, through the ceiling. It dots something, and you blink.' },
      {
        names: ['coat', 'label', 'my coat'],
        text: 'Wet through. Your mother sewed the label in so that you would not get lost.',
      },
    ],
    secret: {
      name: 'Nobody at home',
      phrases: [
        'knock on the door',
        'knock',
        'knock on the wall',
        'knock on the wallpaper',
        'rap on the door',
        'bang on the door',
        'tap the scar',
      ],
      text: 'You knock. After a moment, from out in the rain, your own voice says, "Hello? I only want to ask the way." You keep very still, but somebody lets you in.',
    },
  },
  drawing: {
    fixtures: [
      {
        names: ['mage', 'wizard', 'magician', 'old man', 'man', 'eye', 'eyes'],
        text: 'A keen eye, a noble brow, and a beard with a wren in it. He has been conserving his vigour since before you were born.',
      },
      {
        names: ['sofa', 'settee', 'couch', 'cushions'],
        text: 'It was a three-seater, until the other two went under.',
      },
      {
        names: ['curtains', 'drapes', 'walls', 'weather'],
        text: 'Plum velvet, damp at the hem. A cord hangs at one side, should anyone care to draw the curtains.',
      },
      { names: ['staff', 'stick', 'leaf', 'leaves'], text: 'It once parted a sea. These days it does a few pears.' },
      {
        names: ['teacup', 'cup', 'tea', 'teapot', 'pot', 'tea cosy', 'biscuits', 'fire'],
        text: "The pot stands exactly at arm's length. Getting it there was his last great working of fire and will.",
      },
      { names: ['doors', 'way'], text: 'He has heard good things about both.' },
    ],
    secret: {
      name: 'The view',
      phrases: [
        'draw the curtains',
        'open the curtains',
        'pull the cord',
        'pull back the curtains',
        'part the curtains',
        'draw the drapes',
        'peek behind the curtains',
      ],
      text: 'Behind them is a summer afternoon, forty years ago. A young man with a staff is striding up the drive, telling his horse that he will not be long. "Do shut those," says the mage. "It fades the sofa."',
    },
  },
};
