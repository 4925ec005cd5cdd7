# title: The Mountain Road
# description: Carry a small, cursed, extremely helpful weight to the mountain of fire. Every favour doubles it.
# score: points
# status: ❤️ Health = health
# status: ⚖️ Pounds = weight
# status: ❄️ Days to snow = days
# ending: unbeholden = Beholden to Nobody
# ending: supper = Home for Supper
# ending: late = A Plate Kept Warm
# ending: together = Paid in Full
# ending: kept = One More Spring
# ending: crowned = The Obliging Monarch
# ending: cairn = A Local Landmark
# ending: fallen = No, Thank You
# ending: mead = Setting Out Tomorrow
# ending: turnips = Corporal of Turnips

VAR player = ""
VAR supper = ""
VAR points = 0
VAR weight = 2
VAR days = 6
VAR horns = 0
VAR friend = ""
VAR has_cake = false
VAR has_rope = false
VAR knows_word = false
VAR blabbed = false
VAR answer = 0

// The combat system reads these.
VAR health = 24
VAR max_health = 24
VAR fight_result = ""
VAR weapon = "stick"
VAR might = 0
VAR aim = 0
VAR item_bandage = 0

CONST TOO_HEAVY = 32

Draw in to the fire, and mind the cat. This is the tale of the Makeweight, and of the one who carried it to Old Smoulder, where it was cast.
Tall heroes were sent for, but it was harvest. So it fell to an under-beekeeper from Nether Tansy, three feet high in thick socks. That's you, tonight.
+ [What do they call you? # input: name player]
- Gran takes it from her apron: a grocer's brass weight, stamped ONE POUND. *Allow me*, it murmurs.
"It'll do anything you ask, {player}, and weigh double after. Two pounds now. At thirty-two you'll not get up. I should have burnt it while I had the legs."
The doctor has given her until first snow. "Now. What'll you want for supper when you're back?"
+ [What will you want for supper? # input: text supper max 40]
- She chalks it on the larder door, *{supper}*, and that makes it a contract.
You ask how a one-pound weight came to weigh two. She says you have room in your pack for one more thing.
* [The poker, for arguments # words: poker, take the poker, pack the poker, bring the poker, weapon, grab a weapon, choose the poker, fire poker]
  ~ weapon = "poker"
  ~ might += 1
  "Hot end towards them," says Gran.
* [The washing line, for heights # words: rope, line, clothesline, take the line, pack the line, bring the line, take the rope, bring the rope, choose the line, take the clothesline]
  ~ has_rope = true
  "I'll want that back," says Gran.
* [The honey cake, for strangers # words: cake, honey, food, take the cake, pack the cake, bring the cake, choose the cake, take the food, snack]
  ~ has_cake = true
  "Nobody's wicked with their mouth full," says Gran.
- -> ford

=== ford ===
<> She waves until you are out of sight, which at your height is the first hedge.
By noon you reach the River Grumble, all ice and rocks. A goblin has put a toll on the only plank. The toll is everything.
\*I could part that river*, says the Makeweight. *No trouble.*
* [Dispute the toll (fight) # fight: goblin # words: fight the goblin, attack the goblin, hit the goblin, argue, dispute, refuse to pay, challenge the goblin, kill the goblin, punch the goblin, argue with the goblin, not paying, push the goblin]
  {fight_result == "lost": -> downed ->}
  {fight_result == "won":
    ~ points += 20
    ~ item_bandage += 1
    You cross the plank as its new owner. The toll box holds one button and a clean bandage, which you keep.
  - else:
    ~ pass_days(1)
    You leave the goblin his plank, and lose a day finding a bridge.
  }
* [Wade (−5 health) # words: swim, swim across, wade across, ford the river, cross the river, jump in, wade the river, swim the river, brave the water, walk through the river]
  ~ points += 10
  The river comes up to a man's waist. You see very little of the crossing, and meet most of the rocks.
  -> hurt(5) ->
* [Go round by the bridge (1 day) # words: bridge, use the bridge, find a bridge, detour, long way, take the long way, cross the bridge, around the river]
  ~ points += 10
  ~ pass_days(1)
  It is nine miles to the bridge and nine back. The Makeweight mentions each of them.
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, part the river, part the water, let it part the river]
  The river stands aside like a footman. A trout looks out of the wall at you.
  -> favour ->
- -> inn

=== inn ===
Dusk brings you to the Last Resort, the inn where the map gives out. A drover by the hearth knows all three roads to the mountain, but talks only to drinkers.
-> taproom

= again
{&Through the window, Old Smoulder glows like a pipe.|The landlady wipes a clean table, and waits.|Somebody hangs a hat on you, and apologises.}
-> taproom

= taproom
* [Drink with the drover # words: drover, drink, mead, talk to the drover, buy a drink, have a beer, get drunk, sit with the drover, join the drover, ask the drover, buy the drover a round, buy the man a drink] -> mead
* [Ask the landlady's advice # words: landlady, advice, innkeeper, talk to the landlady, barmaid, ask the landlady, get advice, ask the innkeeper, ask for advice, ask for directions, see what the landlady says]
  ~ points += 5
  "Pass wants a rope. Mine wants a head for sums. Causeway wants a password, and the drover gives that up on the second horn. On the third, folk start telling *him* things. Nobody remembers a fifth."
  -> again
+ {days > 0 && (health < max_health || aim < 0)} [Rest until mended (1 day) # words: sleep, rest, heal, go to bed, get a room, stay the night, nap, rent a room, get some sleep, heal up, spend the night]
  ~ pass_days(1)
  ~ health = max_health
  ~ aim = 0
  You sleep the clock round in a dresser drawer, and rise mended and clear-headed.
  -> again
+ [Take to the road # words: leave, set off, hit the road, set out, continue, depart, go outside, start walking, leave the inn, back on the road, keep walking, get moving] -> signpost

= mead
The mead is heather-gold and tastes like being forgiven. Each horn will mend two health, and spoil your aim a little until you have slept. Each horn is also the length of your leg.
+ [How many horns? # input: number horns 0 to 6]
- ~ heal(horns * 2)
~ aim -= horns * 4
~ knows_word = horns >= 2 && horns <= 4
~ blabbed = horns >= 3
{
- horns == 0:
  You ask for milk. The drover looks at you as if you had sat on his dog.
- horns == 1:
  It warms you to the socks. The drover has just reached "Now, the thing about orcs," when he sees your horn is empty, and shuts like a gate.
- horns == 2:
  ~ points += 20
  "Tell the orcs *Mother sent me*," the drover confides. "Never fails. They've all got one." You stop there, which bards agree was the hardest deed of the whole quest.
- horns <= 4:
  ~ points += 5
  ~ might += 1
  "Orcs' password is *Mother sent me*," says the drover. You feel strong as an ox, and repay him with a song about your secret errand. It has actions. A hooded orc in the corner takes down the chorus and leaves.
- horns == 5:
  ~ pass_days(1)
  You lose a day. It seems you told your errand to a hooded orc, twice. It also seems you wished aloud that the room would stop spinning, and something obliged.
  -> favour ->
- else:
  -> sixth_horn
}
-> again

= sixth_horn
At the bottom of the sixth horn is a wonderful thing: you can't hear the Makeweight at all.
The landlady says there's a place going, with the hives. You could always set out tomorrow.
* [Stay, just until tomorrow # give-up # words: stay, remain, work the hives, keep bees, tend the hives, settle down, stay the night, stay at the inn, beekeeping, become a beekeeper, leave tomorrow, accept the job]
  You mean it, too. You mean it the day the snow comes, and the day the letter does.
  Forty years on there's a small, well-liked person by that hearth, with a boot on the fender and a pack ready by the door. Buy {player} a horn if you pass. Don't ask about supper. # ending: mead
  -> END
* [Head in the horse trough (2 days) # words: trough, sober up, dunk my head, refuse, leave, set out, use the trough, dunk my head in the trough, no, cold water, splash my face]
  ~ pass_days(2)
  It takes two days and the horse complains. You remember nothing, but hear that a hooded orc left early, knowing all your business.
  -> again

=== signpost ===
{The signpost has three arms and a bite out of it.|The signpost has not thought of anything new.}
The **pass** is steep and cold, and no place for a heavy load. The **mine** is dry, and has goblins. The **causeway** is the quickest, and has the entire orc army.
+ [The high pass (2 days) # words: pass, take the pass, climb the pass, climb, high road, steep road, go over the pass, try the pass, take the high road, mountain pass] -> pass
+ [The goblin mine (2 days) # words: mine, goblins, take the mine, enter the mine, underground, tunnel, try the mine, go through the mine, take the tunnels, risk the goblins] -> mine
+ [The orc causeway (1 day) # words: causeway, orcs, take the causeway, cross the causeway, quickest, fastest, try the causeway, go by the causeway, take the quickest way, take the fastest route, risk the orcs] -> causeway
+ [Back to the inn # words: inn, back, turn back, return, tavern, pub, go to the inn, return to the inn, go to the tavern, last resort] -> inn.again

=== pass ===
~ pass_days(2)
~ points += 10
Up you go, past the last tree and the last sensible sheep, to where the path has fallen off the mountain. It carries on across a gap you could lose a church in.
\*People are always surprised*, says the Makeweight, *by how much they enjoy flying.*
* {has_rope} [Rig the washing line # words: rope, use the line, throw the line, tie the line, clothesline, swing across, use the rope, throw the rope, tie the rope, rig the rope, use the clothesline, zipline]
  ~ points += 30
  It has held Gran's winter drawers in a gale, and hardly notices you. You go over hand by hand, and coil it up after.
* [Climb across (−{4 + weight} health) # words: climb, climb over, scramble across, clamber across, scale the cliff, climb the gap, free climb, climb the rocks, risk the climb]
  ~ points += 15
  You cross by fingernail, with {weight} pounds of brass pointing out the quick way down.
  -> hurt(4 + weight) ->
* [Find a way round (1 day) # words: around the gap, another way, detour, find another path, long way, take the long way, look for another way, find a way around, take a detour, find another route]
  ~ points += 10
  ~ pass_days(1)
  There is a way round. There always is, and it is always uphill.
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, fly, fly across, let it fly me, fly over the gap]
  You do enjoy it. That's the horrible part.
  -> favour ->
- Beyond, an old nanny goat stands in a snare, glaring. An orc's stray hound is circling her. Neither has seen you, and your path goes the other way.
* [Jump on the hound (fight) # fight: hound, ambush # words: attack the hound, fight the dog, attack the dog, kill the hound, ambush, pounce, hit the dog, save the goat, rescue the goat, tackle the hound, ambush the hound]
  {fight_result == "lost": -> downed ->}
  {fight_result == "won":
    You loose the snare. She eats it.
    -> goat
  }
  The hound keeps the field. You go on, and try not to listen.
* {has_cake} [Throw the hound the cake # words: cake, feed the hound, feed the dog, give the cake, distract the hound, distract the dog, use the cake, throw the dog the cake, lure the hound]
  ~ has_cake = false
  Gran's cake takes some chewing. The hound is still at it, wagging, when you get the snare undone.
  -> goat
* [Slip past # words: sneak past, sneak, ignore them, leave, keep walking, move on, leave the goat, ignore the goat, not my problem, mind my business, avoid the hound, walk on by]
  It's none of your business. You tell yourself so for several miles, and the Makeweight warmly agrees.
- -> frost

= goat
~ friend = "goat"
~ points += 40
<> Then the goat falls in behind you, as one who has been meaning to go that way. You call her Aunt.
-> frost

= frost
Night comes down, so cold that the stars creak. Your tinder is wet. *Just a small fire*, says the Makeweight. *Who would know?*
* {friend == "goat"} [Curl up against Aunt # words: aunt, goat, cuddle, snuggle, huddle, hug the goat, cuddle the goat, snuggle with aunt, sleep with the goat, cuddle aunt, huddle with aunt, use the goat for warmth]
  ~ points += 20
  ~ heal(5)
  She smells like the end of the world and is as warm as a loaf. You wake the better for it, short of some hair.
* [Walk all night (−6 health) # words: keep walking, keep moving, keep going, march, press on, walk through the night, push through, walk until dawn, hike, tough it out]
  ~ points += 15
  You stamp on until dawn, reciting the names of all your bees.
  -> hurt(6) ->
* [Dig in and wait for sun (1 day) # words: dig, burrow, wait, shelter, make a shelter, wait for morning, dig a hole, dig a snow cave, build a shelter, wait for dawn, hunker down, make camp]
  ~ points += 10
  ~ pass_days(1)
  You burrow into a drift. It takes most of the next day to get your knees to bend.
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, light a fire, make a fire, fire, start a fire, let it make a fire]
  It is the kitchen fire from home, to the very smell. It has even done the cat.
  -> favour ->
- -> ashes

=== mine ===
~ pass_days(2)
~ points += 10
The goblins ran out of silver long ago, and now mine travellers. At the gate sit two clerks with knives.
"Entry by sum," says one. "Lamp burns half its oil a day. Half what's left the next, and so on. Three days gone, three spoons left. How many spoons to start?"
- (sum)
+ [How many spoons to start? # input: number answer 0 to 99]
- {answer == 24:
  {not resit:
    ~ points += 35
  }
  "Twenty-four," they agree, sadly. Doubling is a thing you've had on your mind.
  -> tunnels
}
"{answer}!" They are delighted, and get out the whetstone. "{&Try it backwards, from the three|Three, and double it for each day}," whispers a voice under the desk.
+ (resit) [Beg another try (−3 health) # words: try again, retry, guess again, beg, another chance, answer again, resit, one more try, another go, ask for another try, second chance, plead]
  The resit fee is a kick on the shin. "Three spoons left, after halving three times. Well?"
  -> hurt(3) ->
  -> sum
* [Appeal (fight two goblins) # fight: goblin, goblin, no-flee # words: fight, attack the clerks, fight the clerks, attack the goblins, kill the goblins, appeal, fight the goblins, hit the clerks, draw my weapon, kill the clerks]
  {fight_result == "lost":
    -> downed ->
    The clerks have gone to lunch, and left the gate ajar.
  - else:
    ~ points += 20
    Your appeal is upheld.
  }
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, ask the makeweight, let it answer, let it solve the sum, cheat]
  The clerks discover that {answer} was right all along. Goblin arithmetic has never recovered.
  -> favour ->
- -> tunnels

= tunnels
Inside, a very small goblin is chained to a very large ledger. "Blot," he says. "Apprentice. I got caught giving correct change." He hasn't eaten since, and is thin enough, almost, to slip the cuff.
* {has_cake} [Give him the cake # words: cake, feed him, feed blot, give food, offer the cake, give blot the cake, share the cake, use the cake, feed the goblin]
  ~ has_cake = false
  He eats with his eyes shut. The honey runs down his wrist, and the cuff slides off after it.
  -> blot
* {weapon == "poker"} [Lever the chain with the poker # words: poker, use the poker, pry the chain, prise the chain, lever, force the chain, break the chain with the poker, free him with the poker, pry him loose, pry the cuff]
  The chain was supplied by the lowest bidder.
  -> blot
* [File through the chain (1 day) # words: file, use a file, cut the chain, saw the chain, file the cuff, file the chain, file him free, grind the chain]
  ~ pass_days(1)
  It takes a day you can't spare. He knows that; he's good at sums.
  -> blot
* [Leave him # words: leave blot, abandon blot, ignore blot, move on, keep going, not my problem, leave the goblin, keep walking, ignore him, abandon him]
  "Quite right," says Blot. "Mind the step." It would have been easier if he'd cursed you.
  -> fork

= blot
~ friend = "goblin"
~ points += 40
<> "What do I owe?" Nothing, you say. He follows you, checking the figure.
-> fork

= fork
{not curtains:The way splits. The left tunnel smells of bad eggs, and is warm. The right smells of fresh air, and is hung with lovely grey curtains.|Back at the fork, the left tunnel is still breathing warm brimstone.}
{not curtains && friend == "goblin":"We haven't got curtains," says Blot.}
* [Left, into the stink # words: left, go left, warm tunnel, stink, eggs, brimstone, take the left tunnel, follow the smell, take the warm tunnel, follow the stink, left tunnel, smelly tunnel]
  {not curtains:
    ~ points += 25
  }
  Where would a mountain of fire be, if not at the warm end? You crawl out by a vent, lightly kippered.
* (curtains) [Right, through the curtains # words: right, go right, curtains, fresh air, follow the air, take the right tunnel, right tunnel, follow the fresh air]
  They are sticky. Their owner is at home, and so pleased you could come.
  ** [Decline (fight) # fight: spider, no-flee # words: fight, fight the spider, attack the spider, kill the spider, refuse, no thanks, hit the spider, squash the spider, stab the spider, no]
     {fight_result == "lost":
       -> downed ->
     - else:
       ~ points += 10
       ~ item_bandage += 1
       The fresh air comes from a crack an inch wide. Still, you leave with a bandage of the finest silk.
     }
  ** [Tear free (−5 health) # words: break free, pull free, rip free, struggle, escape, run, flee, tear the web, rip the web, cut the web, wriggle free, tear the curtains]
     You leave her some skin to remember you by.
     -> hurt(5) ->
  -- -> fork
* [Let it lead you ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, follow the makeweight, lead me, guide me, show me the way, lead the way]
  The rock opens in a straight, dry corridor, exactly your height. There is a handrail.
  -> favour ->
- -> ashes

=== causeway ===
~ pass_days(1)
~ points += 10
The causeway runs over the marsh, straight through the camp of the Ninth Regrettable Foot. The sentry looks left, right, and eventually down.
"Password?"
\*He needn't have seen you*, says the Makeweight.
* {knows_word} ["Mother sent me" # words: mother, give the password, say the password, use the password, mum sent me, mom sent me, say mother sent me, tell him mother sent me, password is mother sent me, mummy sent me]
  ~ points += 35
  The sentry goes pale green, stands up straight, and says he has been meaning to write.
* {not knows_word} [Guess, and risk arrest # words: guess, guess the password, try a password, bluff, say please, make one up, take a guess, make something up, wing it, swordfish, open sesame, risk a guess]
  You try "Please". It is the worst word they have. He puts a bucket over you and sends for the sergeant.
  -> captured
* [Go for his knees (fight) # fight: orc # words: attack the sentry, fight the sentry, attack the guard, fight the orc, kick him, hit him, tackle him, knees, kneecap him, hit his knees, kick his shins, attack the orc]
  {
  - fight_result == "lost":
    ~ health = 6
    -> captured
  - fight_result == "fled":
    ~ blabbed = true
    You get away between his legs and into the camp. Behind you he bawls your description, which is short.
  - else:
    ~ points += 35
    ~ weapon = "axe"
    You take the little hatchet he kept for his toenails. It makes you a fine battleaxe.
  }
* [Crawl under, by the drain (1 day) # words: drain, crawl, sewer, sneak under, use the drain, take the drain, crawl through the sewer, sneak through the drain, try the drain]
  ~ points += 10
  ~ pass_days(1)
  The saga gives this part eleven verses. As some of you are eating, we'll say that you got in.
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, turn invisible, vanish, make me invisible, invisible, let it hide me]
  His eyes slide off you. For an hour you can't remember your own face, either.
  -> favour ->
- -> cookhouse

= captured
Next thing you know, you have been sentenced to turnips. The heap has snow on top. Still, it's warm, there's a pension, and through all that orcish singing you can barely hear the Makeweight.
* [Peel your way out (2 days) # words: peel, peel turnips, escape, dig out, work, serve my sentence, start peeling, get peeling, peel the heap, get to work, do my time, dig through the turnips]
  ~ pass_days(2)
  On the second night you reach the back of the heap, and there's a door in it.
  -> cookhouse
* [Enlist # give-up # words: join the army, join, sign up, join the orcs, become a soldier, pension, stay with the orcs, join the regiment, become an orc, enlist in the army]
  You turn out to have a gift. In nine years Corporal {player} never sees a battle, and the Makeweight, used for pressing tongue, offers daily to do the peeling.
  You send your pay home to Nether Tansy. After the first winter, it starts coming back. # ending: turnips
  -> END

= cookhouse
Behind the tents a huge orc is weeping into a cauldron. This is Big Ulda, the cook. Tonight is the colonel's birthday, he wants a pudding, and all she knows is turnip. At dawn she's to be flogged.
* {has_cake} [Give her the cake # words: cake, give ulda cake, offer the cake, hand over cake, share the cake, use the cake, give the honey cake, give her gran's cake, help her with the cake]
  ~ has_cake = false
  The colonel has three slices and asks to be alone.
  -> ulda
* [Rob wild bees for her (−6 health) # words: bees, honey, get honey, find honey, raid the hive, rob the hive, brave the bees, steal honey, gather honey, raid the bees, get her some honey, help with the pudding]
  Marsh bees have not heard that you're in the trade. You come back a size larger, with a comb, and honeyed turnip is a triumph.
  -> hurt(6) ->
  -> ulda
* [Steal her soup (+8 health) # words: soup, take the soup, eat the soup, drink the soup, rob ulda, steal the stew, help myself to soup, have some soup, slurp the soup]
  ~ heal(8)
  It is good soup, if salty. You know why it's salty.
- -> gate

= ulda
~ friend = "orc"
~ points += 40
<> Ulda hangs up her apron. "Twenty years," she says, "and you're the first that's helped. Where are we going?"
-> gate

= gate
The far gate is shut for the night, with a bar like a felled oak. The wall beside it is all spikes.
* {friend == "orc"} [Ride out in Ulda's stockpot # words: ulda, stockpot, pot, hide in the pot, ask ulda, get in the pot, climb in the stockpot, use the stockpot, ride in the pot, smuggle me out, let ulda carry me]
  ~ points += 20
  "Slops," says Ulda, and the guards can't open up fast enough.
* {has_rope} [Down the wall by washing line # words: rope, use the line, clothesline, rappel, abseil, lower myself, use the rope, climb down the rope, throw the rope, tie the line, use the clothesline]
  ~ points += 20
  You let yourself down like a wet shirt, and twitch the line after you.
* [Over the spikes (−6 health) # words: spikes, climb the spikes, climb over, jump over, climb the wall, scale the wall, brave the spikes, risk the spikes, hop the wall, vault the wall]
  ~ points += 10
  Most of you clears them.
  -> hurt(6) ->
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, open the gate, let it open the gate, ask the makeweight]
  The bar remembers being an acorn. You step over it.
  -> favour ->
- -> ashes

=== ashes ===
~ points += 20
{blabbed: -> captain}
-> camp

= captain
On the ash plain under Old Smoulder, an orc captain sits waiting. Word of you has got about.
"Small party, brass weight," he says. "Hand it over."
\*He'd make a nice rock*, says the Makeweight.
* [Refuse (fight) # fight: orc, no-flee # words: no, never, fight the captain, attack the captain, fight the orc, kill him, keep it, no way, come and take it, over my dead body, hit the captain, draw my weapon]
  {fight_result == "lost":
    -> downed ->
    The captain has gone for a sack. You don't wait.
  - else:
    ~ points += 15
    He had prepared for everything except being hit so low.
  }
* {friend == "orc"} [Let Ulda have a word # words: ulda, ask ulda, send ulda, call ulda, let her talk, let ulda talk, let ulda handle it, let ulda deal with him, ulda talk to him]
  ~ points += 15
  She has fed him since he was a drummer boy. She uses his full name. He goes.
* [Run, and hide in the ash (2 days) # words: run, hide, flee, run away, escape, leg it, hide in the ash, run for it, bury myself]
  ~ pass_days(2)
  For two days you are a small grey lump among other small grey lumps. At last he goes home.
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, rock, petrify him, turn him into a rock, turn him to stone, make him a rock]
  He does make a nice rock. It still has his expression.
  -> favour ->
- -> camp

= camp
You make your last camp at the mountain's foot. {days > 0:Towards home the sky is goose-grey, but holding.|Towards home, the hills have gone white.}
\*Your poor feet*, says the Makeweight. *I could mend every hurt you have. I do so want us to be friends.*
* {days > 0} [Rest (+10 health, 1 day) # words: sleep, rest, nap, lie down, make camp, take a break, get some rest, rest my feet, sleep here]
  ~ pass_days(1)
  ~ heal(10)
  You sleep in the warm ash, and dream of the larder door.
* {item_bandage > 0 && health < max_health} [Use a bandage (+8 health) # words: bandage, bandage my feet, bind my wounds, dress my wounds, patch myself up, first aid, put on a bandage, wrap my feet, bandage my wounds, wrap my wounds]
  ~ item_bandage -= 1
  ~ heal(8)
  You tie it as Gran would, too tight, and feel better.
* [Ask what it gets out of this # words: ask why, why, question it, talk to it, ask its motive, what's the catch, what's in it for you, what do you get, what do you want, ask what it wants, why are you helping]
  ~ points += 10
  \*Nobody puts down a thing they owe*, it says. *I have been carried for nine hundred years. Kings, mostly. They lasted about a week. Your grandmother was a great disappointment.*
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, mend me, mend my feet, heal me, be friends, let it heal me, let it mend me]
  ~ health = max_health
  Every ache goes out like a candle. So does the scar you got from your first hive. You'd been fond of that.
  -> favour ->
- -> stair

=== stair ===
Then there is only the Thousand Stair, cut for longer legs than yours, and {weight} pounds to get up it.
* {friend != ""} [Ask {friend_name()} for help # words: {friend_name()}, ask my friend, ask my companion, ask the {friend}, call my friend, get help from {friend_name()}, let {friend_name()} carry me, let {friend_name()} help, help me {friend_name()}]
  ~ points += 30
  {friend:
  - "goat": Aunt puts her head to the seat of your trousers and takes the stairs one butt at a time.
  - "goblin": Blot gets under the pack and pushes, counting down the steps so they'll seem fewer.
  - else: Ulda tucks you under one arm, pack and all, like a hen for market.
  }
  <> At the top you wait to feel heavier for it. You don't. It had not struck you that help could work that way.
* [Climb (−{2 + weight} health) # words: climb the stairs, take the stairs, push on, climb alone, start climbing, keep climbing, power through, tough it out, climb straight up, walk up the stairs]
  ~ points += 20
  You climb on your feet, then on your knees, and then on plain Nether Tansy spite.
  -> hurt(2 + weight) ->
* {days > 0} [Climb by easy stages (2 days) # words: climb slowly, stages, take it easy, take breaks, pace myself, rest, slow, take my time, take it slow, slow and steady, easy stages, go in stages]
  ~ points += 10
  ~ pass_days(2)
  Ten steps and a sit. Ten steps and a sit. It isn't how they carve it on the monuments.
* [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, ask the makeweight, let it carry the load, let the weight carry me]
  The mountain kneels, you step on, and it gets up again.
  -> favour ->
- -> rim

=== rim ===
~ points += 20
Far below, the fire turns over in its sleep. You take out the Makeweight.
\*Before you do*, it says. *Don't you want to know what she asked for?*
* [Listen # words: yes, tell me, hear it, hear it out, tell me the truth, what did she ask for, want to know, sure, listen to the makeweight, spill it]
  ~ points += 10
  \*You were four, and it was the fever. You had already stopped breathing. She has had me in her apron every day since, through the flood, and your grandfather's going, and this cough. I offered every time.*
* [Hum loudly # words: no, hum, sing, ignore it, cover my ears, drown it out, refuse, la la la, stop listening, cant hear you, plug my ears, dont want to know]
  You hum the one she used to hum, the winter you had the fever and the doctor went home, and in the morning you were somehow well. Halfway through, you stop. So that was the other pound.
- The brass grows warm. *{days > 0:I could give her another spring|The snow has come, but I could have her up and baking}, {player}. She did it for you.*
* [{weight <= 4:Let it go|Let it go (−{weight} health)} # words: drop it, throw it in, destroy it, release it, cast it into the fire, refuse, no, throw it in the fire, drop the weight, throw the makeweight, burn it, yeet it] -> let_go
* [Ask for one more spring # words: spring, save gran, save her, heal gran, cure gran, accept, yes, one more spring, give her another spring, let gran live, wish for spring]
  ~ points += 20
  She is at the gate when you get home, pink as a girl. Then she sees how you are walking.
  "Oh, {player}," she says. "I'd had *enough* springs. I wanted you to have yours."
  It is a beautiful one, all the same. You watch it from a reinforced chair. And next winter, she coughs. # ending: kept
  -> END
* {weight >= 8} [Ask for everything # words: everything, wish for everything, take it all, want it all, save everyone, power, want everything, give me everything, demand everything, fix everything]
  Why stop at Gran? You mend every cough in the country, and every roof, and every quarrel. They crown you where you stand, since you can't be moved.
  It is a golden age and lasts nine days. Then {player} the Obliging goes through the floor of the world, and something small and brass rolls off to find a new friend. # ending: crowned
  -> END

=== let_go ===
{weight <= 4:
  "No, thank you," you say, as you were brought up to, and open your hand.
  -> burnt
}
You open your hand, and it stays. Every favour has put down a root.
{health > weight:
  ~ health -= weight
  So you pull it off like a boot, and a good deal of you goes with it.
  -> burnt
}
You haven't the strength left to tear it loose. But it can only go where you go.
* {friend != ""} [Call out to {friend_name()} # words: {friend_name()}, call for help, shout, ask for help, call my friend, cry out, yell, help me {friend_name()}, ask {friend_name()}, shout for {friend_name()}, scream for help]
  ~ health = 1
  You lean out over the fire until the brass is hanging by its roots, and {friend_name()} takes hold of your coat and will not be reasoned with. Something gives. It isn't the coat.
  -> burnt
* [Step over the edge # words: jump, jump in, leap, sacrifice myself, step off, fall in, dive in, jump into the fire, throw myself in, jump off the edge, take it with me, walk off the edge]
  ~ health = 0
  ~ weight = 0
  ~ points += 60
  \*I could catch you*, it says, all the way down. It's the first time you have felt light in days.
  In Nether Tansy they never have wiped the larder door. It still says *{supper}*, and once a year the whole village sits down to it, and lays a place for {player}, with a cushion on the chair. # ending: together
  -> END
* [Sit down, just for a moment # give-up # words: sit, rest, take a break, lie down, wait, have a seat, take a seat, catch my breath] -> cairn

=== burnt ===
~ points += 60 + 160 / weight + health + days * 10
// The status line drops to nothing, but the homecoming needs to know what was owed.
~ temp owed = weight
~ weight = 0
\*Allow m—*, says the Makeweight.
Old Smoulder gives a small, satisfied cough. That's all. You stand there with your shoulders floating, and find that you are hungry.
* [Go home # words: home, return, leave, back, walk home, see gran, go to gran, head for nether tansy, time to go home, hurry home, climb down the mountain]
- {health <= 8:You go home by river barge, lying down, and one of your knees will always know when it's going to rain.|You go home by river barge, standing in the bow, as if that helped.}
{friend:
- "goat": <> Aunt eats the tow rope.
- "goblin": <> Blot checks the fare, and finds you were undercharged, and tells them.
- "orc": <> Ulda gets out and pushes.
}
{days == 0: -> late}
The first flakes are only just falling on Nether Tansy. There is a light in the kitchen.
* [Lift the latch # words: open the door, go inside, enter, knock, see gran, knock on the door, step inside, enter the house, go to the kitchen, open the latch, let myself in, come inside]
- She has had her bed moved next to the stove, to supervise. And there it is on the table: *{supper}*.{has_rope: You give her back the washing line.}
You say you know about the other pound. You say you're sorry she had to carry it so long.
"That?" says Gran. "That was you, {player}. I liked knowing where you were."
* [Sit down to supper # words: eat, sit, supper, have dinner, tuck in, dine, eat supper, dig in, take a seat, sit at the table, eat with gran, pull up a chair]
- {owed == 2:
  ~ points += 50
  "How many times did you ask it?" None, you say. She looks at you for a good while. "Well," she says. "That's one better than me." You tell her you're glad she wasn't better.
  She lasts until the crocuses, out of pure swank, and owes them to nobody.
  And that's the tale. Who's for the last of the cake? # ending: unbeholden
- else:
  She sees the stoop that {owed} pounds has left you, and doesn't ask. "It's a hard thing to say no to," she says. "Eat."
  You have eleven days together, and nothing happens in them at all. In after years, when people begged for the mountain, those were the days you told about.
  And that's the tale. Somebody let the cat out. # ending: supper
}
-> END

= late
Snow lies deep in Nether Tansy, and there are no tracks to Gran's door but the neighbour's.
* [Lift the latch # words: open the door, go inside, enter, knock, see gran, knock on the door, step inside, enter the house, go to the kitchen, open the latch, let myself in, come inside]
- The stove has been kept in. On the back of it is a plate with a bowl over it, and you know what's under the bowl. She left the neighbour very exact orders.
On the larder door, below *{supper}*, there's a new line in wandering chalk.
\*Saw the mountain wink. Good. You were never heavy, {player}. Eat it while it's hot.*
And you do. # ending: late
-> END

// Every favour passes through here.
=== favour ===
~ weight = weight * 2
{weight >= TOO_HEAVY: -> cairn}
{weight:
- 4: <> *There*, it says. *Was that so bad?* Four pounds: a bag of flour.
- 8: <> Eight pounds. It has started saying *we*, and your hand doesn't like to leave it.
- else: <> Sixteen pounds, and your boots sink in stone. Once more and you won't get up.
}
->->

=== hurt(amount) ===
~ health = MAX(0, health - amount)
{health == 0: -> downed ->}
->->

=== downed ===
{You find that you are lying down, and that the light is going.|The ground again, and the dark coming in at the edges.}
\*Oh, my dear*, says the Makeweight. *This is dying. Do allow me.*
+ [Allow it ({weight * 2} lb) # words: allow, use the makeweight, use the weight, accept its offer, let the weight do it, let the makeweight do it, yes, save me, live, heal me, dont want to die, accept help]
  ~ health = max_health / 2
  Your heart is picked up, dusted and set going.
  -> favour ->
  ->->
+ ["No, thank you" # give-up # words: no, no thanks, refuse, decline, die, reject it, let me die, rather die, accept death, never, no way]
  ~ points += 10
  Nobody has ever said it at that point before. The Makeweight is still thinking of an answer when there's no one left to give it to.
  {friend != "":It is {friend_name()} who takes up the pack|A shepherd's girl finds the pack, and takes it up}, and goes on towards the mountain. That's another tale, and a longer one. But it starts with the name {player}, and people stand up for that part. # ending: fallen
  -> END

=== cairn ===
You sit down, just for a moment, with {weight} pounds in your lap. *I could help you up*, says the Makeweight, and you are wise enough, at last, not to answer.
Moss comes, in time. Travellers steer by you. "Left at {player}," they say, "and whatever it offers, keep walking." You have saved a good many that way. # ending: cairn
-> END

=== function pass_days(count) ===
~ days = MAX(0, days - count)

=== function heal(amount) ===
~ health = MIN(max_health, health + amount)

=== function friend_name() ===
{friend:
- "goat": ~ return "Aunt"
- "goblin": ~ return "Blot"
- else: ~ return "Ulda"
}
