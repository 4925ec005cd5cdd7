import type { Scenery } from '../types.js';

export const WINGS: Record<string, Scenery> = {
  seance: {
    fixtures: [
      {
        names: ['medium', 'woman', 'lady'],
        text: 'She has a spirit guide, a Mr Pugh, who is alive and works for the gas board.',
      },
      {
        names: ['colonel', 'sceptic', 'skeptic', 'wires'],
        text: 'He holds that when you are born, that is the end of it.',
      },
      {
        names: ['table', 'alphabet', 'sign'],
        text: 'It has been turned so often that it has to be walked the other way before bed.',
      },
      { names: ['ghosts', 'dead', 'sitters', 'hands'], text: 'Each has lost somebody to a full recovery.' },
      { names: ['lamp', 'pipes'], text: 'Turned low, since the living are known to be shy.' },
    ],
  },
  office: {
    fixtures: [
      {
        names: ['solicitor', 'lawyer', 'man', 'hand'],
        text: 'Asked how he does, he would prefer not to commit himself.',
      },
      {
        names: ['files', 'papers', 'tray'],
        text: '*Ashgrave v. Ashgrave* takes up the north wall. There was only ever the one Ashgrave in it.',
      },
      {
        names: ['will', 'wills', 'loophole'],
        text: 'It begins "I, being of sound mind," and he has pencilled in the margin, *Came here?*',
      },
      {
        names: ['lawsuit', 'lawsuits', 'case'],
        text: 'He raised it from a misunderstanding, and it has put three sons through Harrow.',
      },
      { names: ['red tape', 'tape', 'estate'], text: 'It was white when he started.' },
    ],
  },
  bathroom: {
    fixtures: [
      {
        names: ['admiral', 'man', 'sailor', 'cocked hat', 'hat', 'barnacles', 'knees'],
        text: 'He lost an arm at the Nile and an eye at Copenhagen, and is like that with umbrellas too.',
      },
      {
        names: ['bath', 'tub', 'bathtub', 'suds', 'water'],
        text: 'It has claw feet, and has been known to follow people to the door.',
      },
      {
        names: ['taps', 'hot tap', 'cold tap'],
        text: 'Marked H and C. The Admiral says that the C is for Cape Horn, and will not discuss the H.',
      },
      {
        names: ['sponge bag', 'bag', 'sponge'],
        text: 'It lies in two feet of water off the soap dish, and is a danger to shipping.',
      },
      {
        names: ['soap', 'soap dish', 'boat', 'toy boat'],
        text: 'The soap shows no remorse. Beside it a toy boat sits on the slipway, still waiting for someone to launch it.',
      },
    ],
    secret: {
      name: 'God Bless Her',
      phrases: [
        'launch the boat',
        'launch the toy boat',
        'float the boat',
        'sail the boat',
        'put the boat in the bath',
        'push the boat',
      ],
      text: 'It crosses the bath, rounds the knee, and touches the far end. The Admiral is silent for a time. "So there *is* a passage," he says.',
    },
  },
  schoolroom: {
    fixtures: [
      {
        names: ['governess', 'teacher', 'woman', 'eyes'],
        text: 'She was engaged once, to a man with a wife in the attic, and corrected his proposal.',
      },
      {
        names: ['blackboard', 'board', 'sum', 'chalk', 'examination'],
        text: 'Under the sum it says WHO PUT THE FROG IN MY BED? Anybody at all could own up.',
      },
      { names: ['ruler', 'cane'], text: 'Twelve inches, of which the last three are worn away.' },
      {
        names: ["dunce's cap", 'cap', 'dunce cap'],
        text: 'The D is for Dunce. The earlier letters were tried, and found to encourage them.',
      },
      {
        names: ['class', 'children', 'pupils', 'desk'],
        text: 'Eleven small skeletons with their arms folded. One has had its hand up since 1902, and it no longer matters.',
      },
    ],
    secret: {
      name: 'Owning Up',
      phrases: ['own up', 'confess', 'say it was me', 'own up to the frog', 'take the blame', 'admit it'],
      text: '"It was me," you say. "It was *I*," says the governess. There is a long silence, in which she hears what she has said, and the class is dismissed.',
    },
  },
  egyptian: {
    fixtures: [
      {
        names: ['mummy', 'pharaoh', 'king', 'god'],
        text: 'He ruled Upper and Lower Egypt, and is now in much the same two parts.',
      },
      {
        names: ['jars', 'jackal jar', 'liver', 'lungs', 'marmalade'],
        text: 'A falcon, a baboon, a jackal and a Dundee.',
      },
      {
        names: ['gold', 'collar', 'sickle', 'treasure'],
        text: 'He was told that he could take it with him. Nobody mentioned who else could.',
      },
      {
        names: ['curse', 'list', 'hieroglyphs'],
        text: '*Death shall come on swift wings.* The Sixth Earl was struck down by it at ninety-four.',
      },
      {
        names: ['sand', 'luggage', 'label'],
        text: 'It gets into everything, and has been found in a boiled egg two floors up.',
      },
    ],
  },
  laboratory: {
    fixtures: [
      {
        names: ['assistant', 'igor', 'man', 'hunchback'],
        text: 'The hump is his own work. He could not get a place without one.',
      },
      {
        names: ['slab', 'monster', 'creature', 'body'],
        text: 'Eight feet long, and from all the best families. It is listening. Nobody has ever thought to simply say good morning.',
      },
      {
        names: ['parts', 'spare parts', 'heart', 'eye'],
        text: 'Sorted into drawers: *Left*, *Right* and *Ask Professor*.',
      },
      {
        names: ['lightning', 'bolt', 'wire'],
        text: 'It never strikes twice in the same place, so the slab is on castors.',
      },
      {
        names: ['professor', 'villagers', 'books'],
        text: 'His note says *Gone to explain.* There is a glow over by the windmill.',
      },
    ],
    secret: {
      name: 'It Is Alive',
      phrases: [
        'say good morning',
        'greet the monster',
        'say good morning to the monster',
        'wish it good morning',
        'wake the monster',
        'greet the creature',
      ],
      text: '"Morning," it says, very low. "Since June, actually. But he does so enjoy the levers, and I have not liked to say."',
    },
  },
  bridal: {
    fixtures: [
      { names: ['bride', 'woman', 'lady'], text: 'Radiant. You can read by her.' },
      {
        names: ['cake', 'cake knife', 'tree'],
        text: 'The little sugar groom has got as far as the edge of the second tier.',
      },
      { names: ['veil', 'dress', 'spiders'], text: 'Her mother wore it, and on close inspection still does.' },
      { names: ['groom', 'rupert', 'air'], text: 'There is a miniature of him, done from the back, at some distance.' },
      {
        names: ['confetti', 'favour'],
        text: 'She makes it herself, out of his letters, and has started on the second tearing.',
      },
    ],
  },
};
