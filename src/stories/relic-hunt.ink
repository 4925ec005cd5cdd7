# title: It Was Not My Fault
# description: A school of magic, three relics of a dark wizard, one night. Work out where they are hidden before Dr Quench works out where you are. Your best friend will help, unfortunately.
# score: points
# status: Suspicion = meter
# status: Relics = haul
# status: Tupp = mood
# ending: friends = Tupp Was Wrong, Thank Goodness
# ending: alone = Nobody to Tell
# ending: laundry = Washed, Starched and Risen
# ending: head = Under New Management
# ending: medal = The Quench Medal
# ending: fraction = Part of a Dark Wizard
# ending: bed = An Early Night
# ending: sea = A Life on the Ocean Wave
# ending: drawer = Confiscated Until End of Term
# ending: expelled = The 6.15 Home
# ending: sneak = A Prefect's Badge

// Two floors, each with a hot, a wet and a dusty room. The order matters: see room_at.
LIST Room = Kitchens, Boathouse, Crypt, Hothouse, Baths, Library
LIST Pocket = bun, oar, candle, slug, soap, dictionary

CONST LIMIT = 10
CONST MUTINY = 3

VAR player = ""
VAR alibi = ""
VAR lines = 0
VAR points = 0
VAR suspicion = 0
VAR meter = ""
VAR relics = 0
VAR haul = ""
VAR mood = ""
VAR grudge = 0
VAR favours = 0
VAR blanks = 0
VAR doors = 0
VAR upstairs = false
VAR searched = ()
VAR rechecked = ()

// A kind is 1 (hot), 2 (wet) or 3 (dusty).
VAR tooth_kind = 0
VAR cap_kind = 0
VAR conker_kind = 0
VAR tooth_up = false
VAR cap_up = false
VAR conker_up = false
VAR left_is_lost = false

~ tooth_kind = RANDOM(1, 3)
~ cap_kind = (tooth_kind + RANDOM(0, 1)) % 3 + 1
~ conker_kind = 6 - tooth_kind - cap_kind
~ tooth_up = RANDOM(1, 100) > 50
~ cap_up = RANDOM(1, 100) > 50
~ conker_up = RANDOM(1, 100) > 50
~ left_is_lost = RANDOM(1, 100) > 50

\*To the Governors of Muddlecombe College of Magic.*
I have been told to write down exactly what happened on Thursday night and not to use the word "unfair", which is unjust. I am twelve. I had a cold. Anybody else would have got a cake.
It says here to begin with my name.
+ [Who is confessing? # input: name player]
- I, {player}, of the Lower Third, was only looking under my mattress for a sock. It is not MY fault that the bed once belonged to Ozias Crake, who boiled the Bishop of Wick and is our most successful Old Boy.
He had left a note. At dawn on Friday he would rise again, out of three relics hidden in the school. And Friday is double Hexes as it is.
* [Read the rest of the note # words: read, read more, keep reading, continue, note, next page, finish the note, read the note, next, flip the note, read on]
- Being evil, he had put it in verse.
> One's somewhere hot, one wet, one dusty. My **Tooth** is somewhere **{kind(tooth_kind)}** (and crusty).
> My **Cap** is **nowhere {kind(conker_kind)}**. It keeps {cap_up == tooth_up:**to|**off} the floor where my Tooth sleeps**.
> My **Conker** waits **{storey(conker_up)}**. Beware! I shall be back at dawn. So there.
In the next bed lay my best friend, Tupp. I did not pick him. We were issued with each other.
* [Wake him (+1 suspicion) # words: wake tupp, shake him awake, shake tupp, rouse tupp, bring tupp, bring him along, tell tupp, nudge tupp, poke tupp, show tupp the note]
  ~ suspect(1)
  ~ resent(0)
  I woke him gently, and he screamed "I'M BEING QUIET."
* [Sneak off (he will be hurt) # words: sneak out, leave him, leave tupp, alone, let him sleep, let tupp sleep, tiptoe, leave without him, leave without tupp, ditch tupp, leave tupp asleep, go without him]
  ~ suspect(0)
  ~ resent(1)
  He was at the door before me, with sandwiches, looking wounded.
- You must understand that **Tupp is always wrong**. He once got nought in a true-or-false paper of two hundred questions. Men came from a university.
"The Tooth's **{storey(not tooth_up)}**," he said. "I can feel it."
And Dr Quench was on patrol. He has hated me ever since I was sick in his hat. Every door or staircase adds 1 to his suspicion, and a din adds 2. At {LIMIT} he pounces.
* [Start upstairs # words: upstairs, go upstairs, try upstairs, search upstairs, check upstairs, up, top floor, upper floor, up we go]
  ~ upstairs = true
  Upstairs we have the Hothouse, the Baths and the Library. I had inked the clues on my pyjamas.
* [Start downstairs # words: downstairs, go downstairs, try downstairs, search downstairs, check downstairs, down, ground floor, lower floor, down we go, bottom floor]
  Downstairs we have the Kitchens, the Boathouse and the Crypt. I had inked the clues on my pyjamas.
- -> corridor

=== onward ===
{grudge >= MUTINY && suspicion < LIMIT: -> mutiny ->}
{
- suspicion >= LIMIT: -> caught
- relics == 3: -> chutes
- not patrol && (doors >= 2 || suspicion >= 5): -> patrol
- suspicion >= LIMIT - 1: {One more door or stair and he would have me. I could hear him uncapping the red ink.|}
- suspicion >= LIMIT - 3: {Somewhere close, a shoe squeaked and was told to be silent.|I could smell cough drops. He was gaining.|The portraits had begun pointing at us.}
}
-> corridor

=== mutiny ===
{mutiny == 1:Tupp said that he was not going to be fed to anything else tonight, and that I would be sorry.}
->->

=== corridor ===
> *My cuff:* One hot, one wet, one dusty. {tooth:✓}**Tooth**: {kind(tooth_kind)}. Tupp says {storey(not tooth_up)}. {cap:✓}**Cap**: not {kind(conker_kind)}. {cap_up == tooth_up:On|Not on} Tooth's floor. {conker:✓}**Conker**: {storey(conker_up)}.
+ {upstairs} {rechecked !? Hothouse} [Hothouse (hot{note(Hothouse)}) # words: search the hothouse, check the hothouse, go to the hothouse, try the hothouse, recheck the hothouse, greenhouse, hot room, try the hot room, hot house] -> door -> hothouse
+ {upstairs} {rechecked !? Baths} [Baths (wet{note(Baths)}) # words: search the baths, check the baths, go to the baths, try the baths, recheck the baths, bathroom, wet room, try the wet room, bathhouse] -> door -> baths
+ {upstairs} {rechecked !? Library} [Library (dusty{note(Library)}) # words: search the library, check the library, go to the library, try the library, recheck the library, books, dusty room, try the dusty room, check the dusty one] -> door -> library
+ {not upstairs} {rechecked !? Kitchens} [Kitchens (hot{note(Kitchens)}) # words: search the kitchens, check the kitchens, go to the kitchens, try the kitchens, recheck the kitchens, raid the kitchen, kitchen, hot room, try the hot room, check the hot one] -> door -> kitchens
+ {not upstairs} {rechecked !? Boathouse} [Boathouse (wet{note(Boathouse)}) # words: search the boathouse, check the boathouse, go to the boathouse, try the boathouse, recheck the boathouse, boat house, boats, wet room, try the wet room, check the wet one] -> door -> boathouse
+ {not upstairs} {rechecked !? Crypt} [Crypt (dusty{note(Crypt)}) # words: search the crypt, check the crypt, go to the crypt, try the crypt, recheck the crypt, tomb, dusty room, try the dusty room, check the dusty one] -> door -> crypt
+ [Go {storey(not upstairs)} # words: stairs, staircase, change floors, switch floors, other floor, {storey(not upstairs)}, try {storey(not upstairs)}, check {storey(not upstairs)}, climb the stairs, sneak {storey(not upstairs)}]
  ~ upstairs = not upstairs
  ~ suspect(1)
  {upstairs:Up|Down} we went. {I told Tupp which stair creaks, and he thanked me, and checked.|Tupp dropped a marble. There are ninety stairs and it did all of them.|The banister asked if we could not make up our minds.|I should like this counted towards Games.}
  -> onward
+ {patrol && suspicion >= LIMIT - 2} [Stop while I still can # give-up # words: stop, quit, stop searching, call it off, call it quits, call it a night, cut my losses, play it safe, quit while ahead, quit while we're ahead] -> give_up

=== door ===
~ doors++
~ suspect(1)
->->

=== kitchens ===
{
- searched ? Kitchens:
  ~ rechecked += Kitchens
  {
  - loud: The Kitchens were still ankle-deep in ladles, and I had already searched under all of them.
  - sent: The Porridge had kept the shape of Tupp, for a souvenir. There was nothing else left to see.
  - else: The Porridge had got as far as "aardvark" and did not wish to be disturbed again.
  }
  -> onward
- kitchens > 1: Back in the Kitchens, the Porridge had moved nearer the door. It had noticed about the bun.
- else:
  ~ Pocket += bun
  The Kitchens were like the inside of a dragon. I took a **bun**, as evidence.
  The only hiding place is behind the Porridge, which has been simmering since 1604 and has lately begun to think. It put up a lump and looked at me. Cook says it is only vicious because it has nothing to read.
}
* (loud) [Fight the Porridge (+2) # words: attack the porridge, hit the porridge, kill the porridge, fight, attack, use a ladle, smash the porridge, grab a ladle, beat the porridge, stab the porridge]
  ~ suspect(2)
  I took a ladle. It took eleven ladles. I won, but people in the village thought it was New Year.
* (sent) {grudge < MUTINY} [Send Tupp in (he will mind) # words: tupp, send him in, use tupp as bait, use tupp, push tupp, sacrifice tupp, feed it tupp, throw tupp, tupp goes first, distract it with tupp, bait]
  ~ resent(1)
  "It likes me," said Tupp. While it was chewing him I nipped round the back.
* {Pocket ? dictionary} [Lend it the dictionary # words: dictionary, give the dictionary, give the book, use the dictionary, throw the dictionary, let it read, give the porridge the dictionary, book, read to it, give it something to read]
  ~ points += 15
  It drew the book under with a low glop of joy. Anything it has since written to the newspapers is its own affair.
+ [Leave it for now # words: leave, back, retreat, later, come back later, try another room, try somewhere else, skip this room, maybe later, run away, leave the room, leave the kitchens]
  I backed out, saying that I had already eaten.
  -> onward
- -> search(Kitchens, "Behind the pot", "the tapioca we all refused in March, waiting its turn")

=== boathouse ===
{
- searched ? Boathouse:
  ~ rechecked += Boathouse
  {
  - loud: The lake was still on the Boathouse ceiling, with the Admiral in it. I had searched all there was.
  - sent: The Admiral swam past wearing Tupp's slipper. The locker was just as we had left it.
  - else: The Admiral was still working on the bun, and the locker was still searched.
  }
  -> onward
- boathouse > 1: The Admiral was waiting just where we had left him. He had laid out a napkin.
- else:
  ~ Pocket += oar
  The Boathouse was dripping, and I have mentioned my cold. I borrowed an **oar**.
  There is a locker sunk under the jetty, and round it swims the Admiral, who is a pike. He ate the Second Eight's cox and was given his place. He will do anything for baked goods, but so would I and nobody calls ME a mascot.
}
* (loud) [Levitate the lake (+2) # words: levitate, lift the lake, raise the water, lift the water, drain the lake, use magic, cast a spell, levitate the water, magic, empty the lake]
  ~ suspect(2)
  I lifted the whole lake, which is Sixth Form work, and has anyone said well done? It made a noise like a giant finishing a milkshake.
* (sent) {grudge < MUTINY} [Dangle Tupp (he will mind) # words: tupp, send tupp, use tupp, use tupp as bait, bait, dangle him, sacrifice tupp, throw tupp, push tupp, feed tupp to the pike, lower tupp]
  ~ resent(1)
  "Pike are vegetarians," said Tupp. I had the locker open by his third lap.
* {Pocket ? bun} [Throw him the bun # words: bun, give the bun, toss the bun, use the bun, bread, feed the pike the bun, feed the admiral the bun, bribe the pike, throw the bread]
  ~ points += 15
  It was a school bun. His jaws went in and did not come out.
+ [Leave it for now # words: leave, back, retreat, later, come back later, try another room, try somewhere else, skip this room, maybe later, run away, leave the room, leave the boathouse]
  I saluted and withdrew.
  -> onward
- -> search(Boathouse, "In the locker", "the cox's little megaphone")

=== crypt ===
{
- searched ? Crypt:
  ~ rechecked += Crypt
  {
  - loud: The Late Headmasters were still arguing over whose leg was whose. I had searched there, and did not stay to be asked.
  - sent: "Back for more, Tupp?" said the dark. But we had done the Crypt, and he was already running.
  - else: The slug had taken the chair, and nine dead men were still pretending to be dead. Nothing new.
  }
  -> onward
- crypt > 1: "LATE," said all nine Headmasters as I came back in, which is rich.
- else:
  ~ Pocket += candle
  The Crypt is solid dust, much of it staff. I took a **candle** from somebody who had finished with it.
  Nine Late Headmasters sat round the Founder's tomb in the dark, still having a meeting. They fear nothing now, except anything slimy getting in among their bones.
}
* (loud) [Shout "Fire drill!" (+2) # words: shout, yell, scream, fire, fire drill, sound the alarm, yell fire, raise the alarm, fake a fire drill, call a fire drill, pull the alarm]
  ~ suspect(2)
  They all made for the door at once and came apart. It was like a xylophone falling down a well.
* (sent) {grudge < MUTINY} [Hand Tupp over (he will mind) # words: tupp, send tupp, give them tupp, use tupp, give him to them, sacrifice tupp, push tupp, throw tupp, use tupp as bait, bait, distract them with tupp]
  ~ resent(1)
  "They'll have mellowed," said Tupp. He got nine detentions, one of them in Anglo-Saxon, while I shifted the lid.
* {Pocket ? slug} [Release the slug # words: slug, use the slug, throw the slug, drop the slug, slime, put the slug down, free the slug, unleash the slug, give them the slug, deploy the slug, let the slug loose]
  ~ points += 15
  I put it on the agenda. The meeting was adjourned, and nine coffins shut very softly.
+ [Leave it for now # words: leave, back, retreat, later, come back later, try another room, try somewhere else, skip this room, maybe later, run away, leave the room, leave the crypt]
  I sent my apologies for absence.
  -> onward
- -> search(Crypt, "In the tomb", "the Founder, who asked if it was the holidays yet")

=== hothouse ===
{
- searched ? Hothouse:
  ~ rechecked += Hothouse
  {
  - loud: The Hothouse was a good deal airier than before. I crunched about, but I had searched it already.
  - sent: The Creeper had come out in small pink flowers with Tupp's ears. Otherwise there was nothing new.
  - else: The Creeper was still going steady with the oar. I had seen its pot, and left them to it.
  }
  -> onward
- hothouse > 1: The Creeper had missed us. It had spelt out COME BACK along the wall.
- else:
  ~ Pocket += slug
  The Hothouse is on the roof and kept at gas mark four. A **slug** got into my pocket, so that is not stealing.
  The only pot big enough belongs to the Affectionate Creeper, which hugs the first long thin thing it is offered and does not stop. We are still paying the last gardener. You can see his boots.
}
* (loud) [Prune it by lightning (+2) # words: lightning, prune, zap it, blast it, cut the creeper, attack the creeper, use magic, cast a spell, use lightning, zap the plant, cast lightning, burn the creeper]
  ~ suspect(2)
  It was quite a small bolt. Four hundred panes sounds a lot, but I did not put them there.
* (sent) {grudge < MUTINY} [Offer it Tupp (he will mind) # words: tupp, send tupp, give it tupp, use tupp, sacrifice tupp, push tupp, throw tupp, use tupp as bait, bait, let it hug tupp, give tupp to the creeper]
  ~ resent(1)
  "I'm not its type," said Tupp. He is now two inches taller, for which I have had no thanks.
* {Pocket ? oar} [Introduce it to the oar # words: oar, give the oar, offer the oar, use the oar, paddle, throw the oar, let it hug the oar, give the creeper the oar, give the paddle, show the oar]
  ~ points += 15
  It was love. I looked tactfully the other way, and dug.
+ [Leave it for now # words: leave, back, retreat, later, come back later, try another room, try somewhere else, skip this room, maybe later, run away, leave the room, leave the hothouse]
  I told it that I was not ready for anything serious.
  -> onward
- -> search(Hothouse, "Among the roots", "the gardener's letter of resignation")

=== baths ===
{
- searched ? Baths:
  ~ rechecked += Baths
  {
  - loud: The pipes in the Baths were still booming the second verse. I had been down that plughole once, and once is plenty.
  - sent: The Flannel reared up hopefully at the sight of Tupp. We had done the plughole, so I let him off.
  - else: The Flannel lay where I had left it, blowing one bubble. The plughole had no more to give.
  }
  -> onward
- baths > 1: The Flannel had heard us coming back, and had run the cold tap specially.
- else:
  ~ Pocket += soap
  The Baths were flooded as usual. I found the **soap**, by treading on it.
  Over the great plughole lay Matron's Flannel, which she enchanted to do behind our ears and cannot now call off. It is the size of a hearthrug. It hunts by sound, and only goes limp at the sight of a naked flame.
}
* (loud) [Hex the plumbing (+2) # words: hex, pipes, plumbing, curse the pipes, use magic, cast a spell, hex the pipes, enchant the pipes, bang the pipes, magic]
  ~ suspect(2)
  The Flannel went off to attack the pipes, because I had made them sing the school song. In every room. I did not know they were connected.
* (sent) {grudge < MUTINY} [Show it Tupp (he will mind) # words: tupp, send tupp, give it tupp, use tupp, sacrifice tupp, push tupp, throw tupp, use tupp as bait, bait, let it wash tupp, give tupp to the flannel]
  ~ resent(1)
  "I'm perfectly clean," said Tupp. It took ten minutes. It turns out he is fair-haired.
* {Pocket ? candle} [Light the candle # words: candle, flame, use the candle, show the candle, fire, wave the candle, use fire, hold up the candle, show the flame, scare it with the candle, burn the flannel]
  ~ points += 15
  One look at the flame and it folded itself in three and got on the rail.
+ [Leave it for now # words: leave, back, retreat, later, come back later, try another room, try somewhere else, skip this room, maybe later, run away, leave the room, leave the baths]
  I left with my hands over my ears.
  -> onward
- -> search(Baths, "Down the plughole", "four centuries of hair, which said good evening")

=== library ===
{
- searched ? Library:
  ~ rechecked += Library
  {
  - loud: The Library was still shushing. It had been at it so long that it sounded like the seaside. I had searched it anyway.
  - sent: The Library had put up a card saying TUPP: OVERDUE. We had seen behind the grille, so we did not renew him.
  - else: The grille still hung open, smelling of carbolic. There was nothing more behind it.
  }
  -> onward
- library > 1: The Library had counted its dictionaries. Every book had turned its back on me, more than usual.
- else:
  ~ Pocket += dictionary
  Nobody has dusted the Library since the dust was listed. I took out a **dictionary**, and you are always telling us to.
  The Unsuitable Books are behind a grille, with hinges that shriek "READER!" if you touch them. They only want greasing. I have put it in the suggestions book twice.
}
* (loud) [Wrench the grille open (+2) # words: force the grille, break the grille, pull the grille, pry it open, yank it, wrench, use force, rip the grille, smash the grille, force it open, brute force]
  ~ suspect(2)
  "READER!" went the hinges, and then forty thousand books went "SHHH," and it blew a window out.
* (sent) {grudge < MUTINY} [Post Tupp through (he will mind) # words: tupp, send tupp, push tupp, use tupp, squeeze him through, post him, squeeze tupp through, slide tupp through, sacrifice tupp, push tupp through the bars]
  ~ resent(1)
  "I'll easily fit," said Tupp. He had been stamped and shelved under Fungi before he could reach the bolt.
* {Pocket ? soap} [Soap the hinges # words: soap, use the soap, grease the hinges, oil the hinges, lubricate, rub soap, put soap on the hinges, grease the grille, lube the hinges]
  ~ points += 15
  "Rrblb," said the hinges. It is time somebody washed their mouths out.
+ [Leave it for now # words: leave, back, retreat, later, come back later, try another room, try somewhere else, skip this room, maybe later, run away, leave the room, leave the library]
  I said that I was just browsing.
  -> onward
- -> search(Library, "On the last shelf", "a book called *Your Changing Aura*, with diagrams")

=== search(room, spot, rubbish) ===
~ searched += room
{
- room == room_at(tooth_kind, tooth_up): -> tooth(spot)
- room == room_at(cap_kind, cap_up): -> cap(spot)
- room == room_at(conker_kind, conker_up): -> conker(spot)
}
~ blanks++
~ suspect(1)
{spot} there was only {rubbish}. **No relic**, and time wasted (+1). {"I was sure it was here," said Tupp, NOW.|I looked at my cuff again, properly.|I would remind you that it was dark.}
-> onward

=== tooth(spot) ===
~ collect()
{spot} lay **the Tooth**: a milk tooth, black, still wobbling.
"{player}," it lisped, "that Quench thuthpectth you. I could give him thuch a toothache. Jutht one little favour." {warning()}
* [Let it (-2 suspicion) # words: yes, accept, agree, allow it, do it, use the tooth, take the favour, toothache, give him a toothache, give quench a toothache, deal, go ahead]
  ~ accept()
  Far off, a man howled into a handkerchief. I did not enjoy it. My face just does that.
* [Stuff it in a sock # words: no, refuse, decline, sock, gag it, silence the tooth, pocket the tooth, put it in a sock, no thanks, no way, put it in my pocket, ignore the tooth]
  ~ refuse()
  It called me a thwine, and then it tasted the sock.
- -> onward

=== cap(spot) ===
~ collect()
{spot} lay **the Cap**, with a name tape sewn in by Crake's mother, who must have had hopes.
"Try me on, {player}," it murmured. "No master ever noticed a child in me. You have just the head for it." {warning()}
* [Wear it (-2 suspicion) # words: yes, accept, put it on, try it on, wear the cap, wear the hat, use the cap, take the favour, put on the cap, try the cap, put on the hat, don the cap]
  ~ accept()
  It fitted. Nothing of mine has ever fitted. I found I knew six ways to boil a bishop.
* [Sit on it until it stops # words: no, refuse, decline, sit, sit on the cap, squash it, silence it, no thanks, no way, sit on the hat, ignore the cap]
  ~ refuse()
  It promised me kingdoms, muffled, and then just Belgium, and then it gave up.
- -> onward

=== conker(spot) ===
~ collect()
{spot} lay **the Conker**, beating like a heart. It had been soaked in vinegar, so he was a cheat as well.
"I have smashed nine hundred conkers and a cathedral," it said. "Swing me, {player}. I'll give Quench something else to look into." {warning()}
* [Swing it (-2 suspicion) # words: yes, accept, swing the conker, use the conker, do it, take the favour, go ahead, deal, smash something, give it a swing, make a distraction, give it a whirl]
  ~ accept()
  Half a mile away, the cricket pavilion sat down. Footsteps hurried off. I laughed, and it came out much deeper than usual.
* [Tie it up in its own string # words: no, refuse, decline, tie the conker, knot it, bind it, wrap it up, string, no thanks, no way, ignore the conker]
  ~ refuse()
  I used a granny knot, to humiliate it.
- -> onward

=== patrol ===
Then we turned a corner, and part of the dark was Dr Quench.
"{player}," he said, as if he had found it in a salad. "And Tupp{tupp_looks()}. At two in the morning. Do tell me what you are doing. I shall be writing it down."
+ [What was my excuse? # input: text alibi max 60]
- He wrote "{alibi}" and underlined it twice. Even Tupp believed it, so I knew it was no good.
"You may propose your own punishment," he said.
Everyone knows the rates. Each full hundred lines takes 1 off his suspicion (and costs 10 points). But go over three hundred and he wonders what you are so sorry about.
+ [How many lines did I offer? # input: number lines 0 to 500]
-
{
- lines > 300:
  ~ suspect(1)
  "{lines}," he breathed. "What HAVE you done?" He took them, too, and went off more suspicious than ever (+1).
- lines >= 100:
  ~ suspect(0 - lines / 100)
  ~ points = MAX(0, points - lines / 100 * 10)
  "{lines}. By breakfast." He looked nearly peaceful, like a snake with a goat in it, and slid away.
- else:
  "{lines == 0:None|Only {lines}}. How confident." He told us to go to bed, and walked off backwards so as to keep looking at me.
}
-> onward

=== caught ===
A hand came down on my collar, and it was like being arrested by a haddock.
"I have been looking into your story," said Dr Quench, and held up the page: "{alibi}".
"It is not even spelt correctly, {player}, and you only SAID it. Whose idea was tonight?"
Tupp looked at me {grudge >= MUTINY:coldly|trustingly}.
* [Own up # words: confess, admit it, tell the truth, it was my idea, mine, take the blame, come clean, blame myself, be honest, protect tupp, mine sir, take the fall]
  ~ points += 15
  {relics > 0: -> drawer}
  I told him everything. He asked to see one of these relics, and I turned out my pockets, and we all looked at the fluff.
  So I am expelled, and writing this on my trunk. Crake rose at dawn and the school is now a pillar of green fire, but I gather the decision stands.
  Tupp came to wave me off. He is on the other platform. # ending: expelled
  -> END
* [Blame Tupp # words: accuse tupp, betray tupp, tupp's idea, tupp's fault, blame him, snitch, lie, it was tupp, tupp did it, throw him under the bus, point at tupp, rat him out]
  ~ points = points / 2
  "It's all right," Tupp whispered. "They never expel you for a first offence."
  They expelled him, and made me a prefect. Crake rose at dawn{relics > 0:, out of the staff-room bin,} and has kept the prefects on, as he says we are just what he would have invented.
  Tupp writes every week. He says he is sure I feel fine about it. # ending: sneak
  -> END

= drawer
"Mine, sir," I said, and he confiscated {relics == 1:the relic|the relics} and dropped {relics == 1:it|them} in his desk drawer, with the catapults.
Crake rose at dawn, in the drawer. You can hear him in Hexes, vowing things. Dr Quench says he may come out at the end of term like everything else.
That is in nine days. I am only mentioning it. # ending: drawer
-> END

=== give_up ===
I could hear Dr Quench breathing on the other side of the wall, and I thought, why is it always ME? There are grown wizards who are paid.
{
- relics == 0: I had not found a single relic, and my feet were wet.
- favours >= 2: I thought of throwing my two relics away. They thought not, and I owed them both a favour.
- else: I had {relics == 1:one relic|two relics} out of three. There was just time to reach Lost Property, from which nothing has ever come back.
}
* {relics > 0 && favours < 2} [Get rid of what I have # words: lost property, chute, dump the relics, ditch the relics, destroy the relics, throw them away, dispose, use the chute, drop the relics, get rid of the relics, bin the relics]
  ~ points += 20
  Down the chute {relics == 1:it|they} went. So at dawn Ozias Crake rose again, as far as he was able: {relics == 1:everything but the head|two knees and a sneer}.
  He has been taken on to teach Games. Nobody has noticed much difference.
  I make that {relics == 1:33|67} per cent, which in Latin would be my best ever mark. # ending: fraction
  -> END
* [Run away to sea # words: run away, sea, flee, escape, sail away, become a sailor, join the navy, become a pirate, set sail, leave school]
  We went over the wall with the sandwiches. I was upset, and I let Tupp hold the map.
  I am writing from the point in these islands that is furthest from any coast. There is a plaque. On clear nights we can see Crake's new tower going up, and it does look as if it is where the school was.
  Please send socks. Tupp says he can smell the sea. # ending: sea
  -> END
* [Go back to bed # words: bed, sleep, dormitory, dorm, lie down, go to bed, return to the dorm, call it a night, get some sleep]
  I went to bed{relics > 0:, with the evidence under my pillow, which I now see was a mistake}. "It'll all have blown over by morning," said Tupp, and I was so tired that I felt comforted.
  Crake has ruled the county since Friday. The sky is brown and the rivers run backwards, screaming. The food is about the same.
  Yours faithfully, {player}, Salt Mine B. # ending: bed
  -> END

=== chutes ===
~ points += (LIMIT - suspicion) * 5
{blanks == 0:
  ~ points += 50
  Three relics in three searches, by pure brain, and I should like that on my report.
}
The windows were going grey. We ran for Lost Property, from which nothing has ever come back. But there are two chutes there, and the other is the Laundry, and the labels had been lost.
Behind us came a squeak of shoes. {favours > 0:The relics had begun to purr.}
* [Ask Tupp which chute # words: tupp, ask tupp, consult tupp, ask for advice, which chute, which one tupp, let tupp choose, let tupp pick, get tupp's opinion] -> advice
* {favours < 2} [Give the relics to Dr Quench # words: quench, hand them over, tell the teacher, surrender, turn them in, give them to quench, tell quench, hand over the relics, give them to the teacher, surrender the relics]
  ~ points += 30
  I did the responsible thing and told a teacher. He looked at the relics, and said "Stand up straight," and they were so frightened that they died.
  You will have seen the statue. It is called *Quench Alone*. He has had a medal, a banquet and a rose named after him.
  I have had a note about being out of bed{lines > 0:, and a reminder that I owe him lines ({lines})}. # ending: medal
  -> END
* {favours > 0} [Keep them # words: keep the relics, hold on to the relics, pocket the relics, use the relics, keep the power, claim the relics, steal the relics] -> head

= advice
// A mutinous Tupp lies about what he believes, and so tells the truth by accident.
~ temp says_left = left_is_lost == (grudge >= MUTINY)
{grudge >= MUTINY:
  Tupp gave me a look I had never seen before. "You've been rotten to me all night, {player}," he said. Then, very sweetly: "Lost Property is the **{says_left:left|right}** one."
  He had his fingers crossed, in front of him. For the first time in his life, Tupp was **lying**: saying the opposite of what he thought.
- else:
  Tupp shut his eyes and thought until he went pink. Nobody had ever asked his opinion on purpose.
  "Lost Property is the **{says_left:left|right}** one," he said. "I've never been so sure of anything. You do trust me, {player}?"
}
* [The left chute # words: left, go left, pick left, choose left, use the left, take the left, left one, drop them left, throw them left, put them in the left, try the left] -> drop(left_is_lost)
* [The right chute # words: right, go right, pick right, choose right, use the right, take the right, right one, drop them right, throw them right, put them in the right, try the right] -> drop(not left_is_lost)

= drop(lost)
{favours >= 2:
  I held them over the chute and my hand would not open. "{favours == 2:Two|Three} favours," said the relics. "Now you do one for us."
  -> head
}
{not lost:
  Down they went, and up came a warm smell of starch.
  Ozias Crake rose at dawn, boil-washed. He is all-powerful, beautifully ironed and eleven inches high. He has conquered the airing cupboard, and we must send him a tribute of pillowcases.
  I still say it is better than nothing. You try thinking backwards at that hour. # ending: laundry
  -> END
}
~ points += 100
Down they went. At dawn a tiny voice cried "I LIVE," and then, "Whose are all these gloves?" and then nothing.
{grudge >= MUTINY:
  I turned to cheer, but Tupp had gone. He has moved his bed. He says he will never forgive me as long as he lives, and it is Tupp, so I have saved him half my toffee.
  Four days now. It has never taken him so long to be wrong. # ending: alone
- else:
  ~ points += 60 - 20 * grudge
  Dr Quench found two children and no evidence. All he had was a notebook saying "{alibi}", and he had to tick it. Then he had to go and lie down.
  "You'd have done better without me," said Tupp sadly. And I wish it noted that Tupp is ALWAYS wrong.
  Signed, {player}. We should like the cake now. # ending: friends
}
-> END

=== head ===
{favours < 2:I only meant to look after them. }At dawn Crake rose inside my head, found out how much I had been putting up with, and said he would just sit quietly at the back.
So this is not really a confession, Governors, it is more of a notice. Dr Quench is a hatstand. Tupp says I shall never get away with it.
Kindly kneel. Signed, {player} the Unfair. # ending: head
-> END

=== function kind(n) ===
{n:
- 1: ~ return "hot"
- 2: ~ return "wet"
- else: ~ return "dusty"
}

=== function storey(up) ===
~ return "{up:upstairs|downstairs}"

=== function room_at(n, up) ===
{up:
  ~ return Room(n + 3)
}
~ return Room(n)

=== function note(room) ===
{searched ? room:, searched}

=== function suspect(n) ===
~ suspicion = MAX(0, MIN(LIMIT, suspicion + n))
~ meter = "{suspicion}/{LIMIT}"

=== function resent(n) ===
~ grudge += n
{
- grudge >= MUTINY: ~ mood = "mutinous"
- grudge > 0: ~ mood = "hurt"
- else: ~ mood = "loyal"
}

=== function collect() ===
~ relics++
~ haul = "{relics}/3"
~ points += 50

=== function accept() ===
~ favours++
~ suspect(-2)

=== function refuse() ===
~ points += 15

=== function warning() ===
{
- favours >= 2: ~ return "They owned me already, so it was nice to be asked."
- favours == 1: ~ return "I had taken one favour. Another, and I should never let go."
- relics == 1: ~ return "We did Cursed Objects last term: one favour is safe, two and they own you."
- else: ~ return "So far I owed them nothing, so I could afford one."
}

=== function tupp_looks() ===
{
- kitchens.sent: ~ return ", in porridge"
- boathouse.sent: ~ return ", partly eaten"
- crypt.sent: ~ return ", with a dead man's chalk in his hair"
- hothouse.sent: ~ return ", in bud"
- baths.sent: ~ return ", suspiciously clean"
- library.sent: ~ return ", with a date stamped on him"
- else: ~ return ", naturally"
}
