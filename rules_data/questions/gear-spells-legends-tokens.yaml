editions: {cr: "1.5", tr: "2026-10-09"}
topic: Gear, spells, legends and tokens
questions:
  - ask: "How does gear work?"
    also: [what is gear, artifacts, item cards, does gear stay in play, where do i play gear]
    told:
      - I played a gear, where does it sit and does it stick around after I use it
    answer: "Gear is a permanent that you play to your base, unless an effect says otherwise. It enters ready and stays on the board until something removes it."
    rules: [cr/149.2, cr/149.1, cr/133.4.a.2]
  - ask: "Can I use gear the turn I play it?"
    also: [does gear enter ready, does gear come in tapped, gear summoning sickness, activate an item right away, exhaust a gear right after playing it, play and equip in the same turn]
    same: [can i activate gear the turn i play it]
    told:
      - units come in sideways, is it the same for gear or can I tap it immediately
    answer: "Yes. Gear enters ready unless an effect says otherwise, so you can exhaust it for an ability that same turn."
    rules: [cr/149.1, cr/151.2, cr/359.2.d]
  - ask: "When can I use a gear's activated ability?"
    also: [gear timing, use gear on opponent's turn, activate gear in combat, tap an item in response]
    told:
      - my gear has a tap ability, can I use it while they are attacking me
    answer: "In your own Main Phase, with no chain and no showdown. It needs Action or Reaction to be used at other times."
    rules: [cr/151.2, cr/308.1.a, cr/309.1.a]
  - ask: "Can gear be at a battlefield?"
    also: [move gear, gear left behind at a battlefield, can gear hold a battlefield]
    told:
      - can I send a gear out to a battlefield or leave it there to keep the place
    answer: "Only by special means, such as being attached to a unit there. Unattached gear that is not a unit is recalled to base in the next cleanup, unless it has Deploy or an effect says otherwise."
    rules: [cr/152.2, cr/149.3, cr/323.6, cr/149.2]
  - ask: "Can gear be destroyed?"
    also: [kill gear, artifact removal, can i attack gear, can gear take damage]
    told:
      - his gear is wrecking me, can my units attack it or can a damage spell break it
    answer: "Yes, by an effect that kills gear. Damage is marked only on units, so it does nothing to gear that is not also a unit."
    rules: [cr/148.1.a.4, cr/142]
  - ask: "Is all gear Equipment?"
    also: [gear vs equipment, does equipment count as gear, can i attach any gear to a unit, what is equipment]
    told:
      - my card asks for equipment, does any gear count
    answer: "No. Equipment is gear with the Equipment tag, and it still counts as gear for every purpose."
    rules: [cr/150.1, cr/150.4, cr/150]
  - ask: "What are the lower text box and the plus number on Equipment?"
    also: [effect text, might bonus, number in the bottom right of gear, does equipment work when not attached]
    answer: "They are its Effect Text and Might Bonus. They work only while it is attached, when they add those abilities and that Might to the unit."
    rules: [cr/136.2.c, cr/136.2.b, cr/137.3]
  - ask: "When can I play a spell that has no Action or Reaction?"
    also: [sorcery speed, normal spell timing, can i cast a regular spell in combat, slow spells]
    told:
      - my spell has no speed word on it at all, can I cast it in a fight or on their turn
    answer: "Only in your own Main Phase, while there is no chain and no showdown or combat."
    rules: [cr/155, cr/310.1.a, cr/312.2.a]
  - ask: "Where does a spell go after it resolves?"
    also: [do spells stay in play, used spell, are spells one time use, does a spell go to the graveyard]
    told:
      - after I use a spell does it stay on the table, go under the deck or get discarded
    answer: "To its owner's trash, once its instructions have been carried out."
    rules: [cr/157, cr/108.2.b]
  - ask: "In what order do I carry out a spell's text?"
    also: [top to bottom, can i choose the order of a spell's effects, draw first or damage first, sequence of instructions]
    told:
      - can I do the draw on my spell first and the damage after
    answer: "From top to bottom. The exception is a later line that replaces an earlier one, which applies in its place."
    rules: [cr/158.1, cr/158.2]
  - ask: "Can anything happen in the middle of a spell resolving?"
    also: [respond between two effects of a spell, interrupt a resolving spell, trigger during resolution, react halfway through, react between two parts of a spell, respond after seeing what they reveal or choose, respond between repeats]
    told:
      - his spell does two things, can I jump in after the first sentence and before the second
    answer: "Nobody can respond partway through. The spell finishes completely before any triggers it caused or any cleanup are dealt with."
    rules: [cr/158.3, cr/158.3.a, cr/321]
  - ask: "What does my Legend do?"
    also: [what is a champion legend, leader card, hero power, do i have to play my legend, is the legend a unit]
    told:
      - do I have to pay to bring out my legend or is its ability on from the start
    answer: "Your Legend sets your deck's domains and gives you its abilities from the Legend Zone, where it starts the game. It is not a unit, and you never play it."
    rules: [cr/174.2.b, cr/176.1, cr/133.6.b.1]
  - ask: "Can my Legend be killed or removed?"
    also: [destroy a legend, attack the leader, does my legend have health, banish opponent's legend]
    same: [can my legend die, can legends be killed, can i kill a legend]
    told:
      - is there any way to destroy or get rid of the other player's legend
    answer: "No. Legends cannot be killed in regular play, and your Champion Legend cannot be taken out of the Legend Zone."
    rules: [cr/174.3, cr/107.4.d]
  - ask: "Can my Legend move or fight?"
    also: [send legend to a battlefield, attack with my legend, is my legend in my base, can the leader defend]
    told:
      - can the legend card itself go to a battlefield and fight
    answer: "No. It stays in the Legend Zone, which is neither your base nor any other location."
    rules: [cr/174.4, cr/107.4.b, cr/107.4.d]
  - ask: "Can a spell target a Legend?"
    also: [choose a legend, ready my legend with an effect, does target unit include legends, is the legend untargetable, can i exhaust or ready my opponent's legend with an effect, is my legend a unit, does my legend count as a champion unit, is the legend a permanent]
    told:
      - my spell says a unit, can I aim it at their legend
    answer: "Yes, if the spell can choose legends. One that asks for a unit or a permanent cannot, since a Legend is neither."
    rules: [cr/174.5, cr/175]
  - ask: "Can I have more than one legend in my Legend Zone?"
    also: [extra legends, second legend, non-champion legend, legend token]
    answer: "Yes, if an effect adds one, but only your original is your Champion Legend. Added legends can be removed, and can exist only in the Legend Zone or in banishment."
    rules: [cr/107.4.d.1, cr/107.4.d.2]
  - ask: "What is a token?"
    also: [how do tokens work, summoned units, are tokens real units, can tokens conquer and hold, can tokens attack]
    told:
      - are the little recruits real units, can they walk around, fight and take a battlefield by themselves
    answer: "A token is a game object that a spell or ability creates during play. It follows the rules for its type, so a unit token moves, fights and takes battlefields like any unit."
    rules: [cr/180, cr/185.2.d]
  - ask: "Do I need the official token cards?"
    also: [can i use dice as tokens, ran out of tokens, homemade tokens, don't own the token, what can represent a token]
    told:
      - a card makes a token and I don't have one, can I use a coin or a scrap of paper
    answer: "No, the Core Rules let anything stand in for a token. At Competitive and Professional events, use a card-like object that can show whether it is ready."
    rules: [cr/181, tr/508.8]
  - ask: "Do tokens count as cards?"
    also: [does a token trigger when you play a card, token vs card, do tokens count toward cards played, do tokens count for second card or legion, is a gold token a card played]
    same: [are tokens cards, is a token a card]
    told:
      - I made a token, does that count as playing a card for things that count cards
    answer: "No. Effects that refer to cards do not count tokens, though a token still counts as its type, such as a unit."
    rules: [cr/185, cr/185.2.d]
  - ask: "Does making a unit token count as playing a unit?"
    also: [are tokens played, do tokens trigger when you play a unit, token enters the battlefield trigger, play a token]
    told:
      - my card triggers whenever I play a unit, does it go off for each token I make
    answer: "Yes, when the effect tells you to play the token. It goes through the usual steps of being played, although it is not a card."
    rules: [cr/185.2.a, cr/185]
  - ask: "Do unit tokens enter exhausted?"
    also: [do tokens come in tapped, can a token move right away, token summoning sickness, are tokens ready]
    same: [do token units enter exhausted, do unit tokens come in exhausted]
    told:
      - my spell just made some soldiers, are they sideways or can they march right now
    answer: "Yes, like other units, unless an effect says they enter ready."
    rules: [cr/185.2.d, cr/184.1, cr/143.4]
  - ask: "What happens to a token that dies or leaves the board?"
    also: [do tokens go to the trash, bounce a token, return token to hand, recycle a token, banish a token and replay it, does a token go to hand, can i replay a bounced token, token returned to hand disappears]
    told:
      - he returned my token to my hand, do I get to play it again or does it vanish
      - when a token is killed do I put it in my trash, can it be brought back
      - if I banish a token and the card says to play it again, does it come back
    answer: "It goes to the new zone and then immediately stops existing. Tokens can exist only on the board or the chain."
    rules: [cr/186.1, cr/186]
  - ask: "What is a token's cost and domain?"
    also: [token mana value, do tokens cost 0, what color is a token, does a cost limit effect hit tokens, does a token count as costing 0 for a cost check, kill a token with a cost limit]
    told:
      - the spell cares about a unit's cost and the target is a token with no number, what is it
    answer: "A token has no domain and no cost, and its cost is treated as 0. An effect such as a copy effect can give it either."
    rules: [cr/185.3.a.1, cr/185.3.b, cr/185.3.a.2]
  - ask: "What does a Gold token do?"
    also: [gold, treasure token, how do i spend gold, does gold give energy or power, use an exhausted gold]
    told:
      - I got a gold token, how do I cash it in and what does it pay for
    answer: "Gold is a gear token that you kill and exhaust, with Reaction timing, to add one Power of any domain. It must be ready, and it gives no Energy."
    rules: [cr/187.5, cr/135.2.e.5.b]
  - ask: "What are the stats of the unit tokens?"
    also: [recruit token, sprite token, sand soldier might, mech token, bird token, list of tokens]
    told:
      - how big is a recruit, a sprite, a mech or a sand soldier
    answer: "Recruits, Tentacles and Birds (with Deflect) have 1 Might, Sand Soldiers 2, and Mechs and Sprites (with Temporary) 3. Reflections and Shadow Clones have 0, and a Shadow Clone has an attack trigger that can give it Assault 4."
    rules: [cr/187, cr/187.1, cr/187.2]
  - ask: "Who owns and controls a token?"
    also: [token owner, token made for an opponent, whose token is it, token controller]
    told:
      - my card gives the opponent a token, whose is it
    answer: "Its owner is whoever controlled the effect that made it. That player also controls it, unless the effect names someone else or the token's type decides control."
    rules: [cr/182, cr/183]
  - ask: "Can I use my Legend's ability more than once a turn?"
    also: [legend once per turn, does my legend ready, legend ability limit, reuse hero power]
    told:
      - can I use my legend every turn, and twice if I stand it back up
    answer: "Yes, if you can pay its cost again and the card sets no limit. If the cost exhausts your Legend, it has to be readied first, normally in your next Awaken Phase."
    rules: [cr/174.8, cr/316.5.a, cr/315.1.b, cr/377]
  - ask: "What does a Bomb token do?"
    also: [bomb, bomb damage, several bombs at one battlefield]
    told:
      - I have a few bombs on the battlefield and one goes off, what happens to the others
    answer: "It is a gear with Deploy. When it dies, its Deathknell deals 2 to an enemy unit at its location and kills your other Bombs there."
    rules: [cr/187.12, cr/830.1.b]
  - ask: "What does a Brush token do?"
    also: [brush battlefield, brush bonus, swap the brush back]
    told:
      - the battlefield got turned into brush, who gets the bonus and how does it change back
    answer: "It is a battlefield that gives +1 Might to any unit there that is a Bird, Cat, Dog, Poro or Ivern. A player who scores there may put back the battlefield that it replaced."
    rules: [cr/187.8, cr/439.7.b]
  - ask: "Where can I play gear?"
    also: [play gear to a battlefield, does gear go to base, play equipment straight onto a unit]
    answer: "To your base, unless an effect says otherwise. Hidden and Deploy are two that do."
    rules: [cr/149.2, cr/148.1.a.1, cr/359.2.d]
  - ask: "Can gear move?"
    also: [carry gear to a battlefield, standard move for gear, does gear in base affect battlefields]
    answer: "Gear has no Standard Move unless it is also a unit. Attached gear goes wherever its unit goes."
    rules: [cr/144, cr/719.3.a, cr/152.2]
  - ask: "Is my Legend a unit or a permanent?"
    also: [does the legend count as a friendly unit, legend might, buff or stun a legend]
    told:
      - my card says ready a unit, can I use it on my legend
    answer: "No. Legend is a card type of its own, so effects on units or permanents do not reach it."
    rules: [cr/175, cr/133.6.b.1, cr/174.5]
  - ask: "Do my Legend's passive and triggered abilities work from the start?"
    also: [is the legend always active, does an exhausted legend still work, legend ability on turn one, works without my champion]
    told:
      - my legend is tapped, does its always-on text still work
    answer: "Yes. The Legend is on the board from setup, and being exhausted only stops it from paying a cost that exhausts it."
    rules: [cr/174.6, cr/174.7, cr/174.2.b, cr/415.4]
  - ask: "Is a rune a permanent or a gear?"
    also: [kill a rune, are seals runes, destroy runes, do runes count as cards played]
    answer: "No. Runes are a type of their own, and are channeled rather than played."
    rules: [cr/161.1.a, cr/133.5.a.1]
  - ask: "Can a token move, fight and score?"
    also: [can recruits conquer, can tokens hold a battlefield, buff or equip a token, token as a normal unit]
    answer: "Yes. A unit token follows all the rules for units."
    rules: [cr/185.2.d, cr/185.2.b]
  - ask: "Where can a unit token be played?"
    also: [token to a battlefield, do recruits go to base, token location, play a token here]
    told:
      - the card just says play a token and names no place, can it go on my battlefield
    answer: "To your base or a battlefield that you control, unless the effect that makes it says where."
    rules: [cr/185.2.a, cr/355.2.a, cr/184.2]
  - ask: "Can I get a token back from my trash or hand?"
    also: [replay a bounced token, do tokens count in the trash, redraw a recycled token, blink a token, banish and replay a token]
    answer: "No. A token stops existing as soon as it reaches a zone other than the board or the chain."
    rules: [cr/186.1, cr/186]
  - ask: "Can I spend a Gold token on the turn I get it?"
    also: [gold enters exhausted, when does gold ready, crack gold, gold for energy]
    answer: "Only if it is ready, since exhausting it is part of the cost. The effect that makes it may have it enter exhausted."
    rules: [cr/187.5, cr/184.1, cr/415.4]
  - ask: "Is a spell in my trash while it resolves?"
    also: [does a spell count itself in the trash, return itself, when does a spell hit the trash]
    answer: "No. It goes to the trash only after its instructions have been carried out."
    rules: [cr/157, cr/359.3.d, cr/351.2]
  - ask: "What does the Baron Pit do?"
    also: [third battlefield, extra battlefield token, move there from anywhere]
    answer: "It is a battlefield token that units can move to from anywhere."
    rules: [cr/187.9, cr/440.4.b]
