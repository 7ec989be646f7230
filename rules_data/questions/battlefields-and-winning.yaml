editions: {cr: "1.5", tr: "2026-10-09"}
topic: Battlefields, control and winning
questions:
  - ask: "How do I win the game?"
    also: [goal of the game, win condition, objective, how does the game end, life total]
    told:
      - we just started and can't find life points anywhere, what are we actually trying to do to beat each other
    answer: "Reach the Victory Score, normally 8 points, with more points than every opponent; there are no life totals. You also win if an effect says so or you are the last player in the game."
    rules: [cr/194.2, cr/194.3, cr/195]
  - ask: "How many points do I need to win?"
    also: [victory score, first to 8, what do we play to, winning score, point goal]
    told:
      - we have been playing to ten at home, what score ends the game
    answer: "Eight by default. Modes and card effects can change that; in 2v2, a team needs 11."
    rules: [cr/194.3, cr/194.3.a, cr/491.3]
  - ask: "What are the ways to gain points?"
    also: [how do i get points, sources of points, do i get points for killing units, victory points]
    told:
      - I wiped out his whole army and got nothing on the scoreboard, what earns points
    answer: "You gain points by conquering or holding a battlefield, from effects that give points, and when an opponent burns out and picks you. Killing units gives none by itself."
    rules: [cr/194.1, cr/194.1.c, cr/194.1.d]
  - ask: "What happens if two players reach the Victory Score together?"
    also: [tie at 8, both have 8 points, sudden death, simultaneous win, tied score, we both get to 8 at the same time, both at the victory score]
    answer: "The one with more points wins. If they are level, play goes on until one of them is ahead in a cleanup."
    rules: [cr/194.2.b, cr/194.2.a]
  - ask: "Do I win as soon as I reach 8 points?"
    also: [does my opponent get a last turn, when is the win checked, do we finish the round, do i need exactly 8, win by two, is the game over immediately when i hold for the last point, can they respond before i win, must i be ahead to win, can my opponent respond before i win, do i win before triggers resolve, is victory checked in the middle of a chain, win with items still on the chain]
    told:
      - I hit eight and she says she gets one more turn to catch up because I went first, is it over on the spot
      - I reached the winning score while a trigger was still waiting, can he remove points or kill me first
    answer: "You win in the next cleanup if you have at least the Victory Score and lead every opponent. The game ends there, without finishing the turn or the round."
    rules: [cr/194.2, cr/323.1, cr/196]
  - ask: "Can my points go below zero?"
    also: [negative points, lose a point at 0, minimum score, negative score]
    same: [can points go negative, can i have negative points]
    told:
      - an effect makes me lose a point but I have none yet, do I go negative
    answer: "No. Losing points at 0 does nothing, and does not trigger effects that care about losing points."
    rules: [cr/194.4, cr/194.4.a, cr/194.4.b]
  - ask: "Do I lose points when I lose a battlefield?"
    also: [opponent takes my battlefield do i lose the point, are points permanent, can points be stolen, does my score go down]
    same: [do i lose a point when i lose a battlefield, do i lose points if my opponent takes my battlefield]
    told:
      - he took my battlefield and told me to turn my score dial down by one, do I give the point back
    answer: "No. No rule takes away points when a battlefield changes hands; you lose points only if an effect says so."
    rules: [cr/194.1, cr/190.4.c]
  - ask: "What happens when a card says a player wins or loses the game?"
    also: [alternate win condition, you win the game effect, you lose the game effect, win without 8 points]
    told:
      - my card says I win the game, do I still need the points
    answer: "A player told to win does so whatever the score, and the game ends. A player told to lose is removed from the game at once."
    rules: [cr/195, cr/195.1, cr/196]
  - ask: "What is a battlefield?"
    also: [what do battlefields do, lanes, location cards, do i play battlefields from my hand, field cards]
    told:
      - there are these sideways landscape cards in the box, do they get shuffled in or go in the middle of the table
    answer: "A battlefield is a location placed during setup, which players fight over with units to score points. It is never played from hand, and it can have abilities of its own."
    rules: [cr/170.5, cr/170.2.b, cr/170.8]
  - ask: "How many battlefields are in play?"
    also: [number of battlefields on the table, two or three battlefields, battlefields in 1v1, how many lanes]
    told:
      - we each have three battlefields and laid all six out, how many should be on the table
    answer: "The mode decides: two in 1v1, and three in the sanctioned modes for three or four players."
    rules: [cr/172, cr/487.4, cr/489.4]
  - ask: "How do I take control of a battlefield?"
    also: [capture a battlefield, claim a location, how to get a battlefield, when does control change]
    told:
      - what do I have to do before a battlefield counts as mine
    answer: "Get a unit there to contest it, then be the only player with units there when the showdown or combat ends."
    rules: [cr/190.4, cr/348.2.a, cr/468.5]
  - ask: "Do I start the game in control of the battlefield I brought?"
    also: [is my battlefield mine, who controls battlefields at the start, own vs control a battlefield, can i conquer my own battlefield]
    told:
      - we each put one battlefield down at setup, is mine already mine so I score it on turn one
    answer: "No. You own it, but control is gained only through play, and any player can take any battlefield."
    rules: [cr/190.1, cr/170.1, cr/190.4]
  - ask: "Do I keep a battlefield if I have no units there?"
    also: [leave a battlefield empty, do i need to keep a unit there, move away lose control, abandon a battlefield, last unit killed by a spell, must a unit stay there for me to keep it, move everyone back to base do i still hold it, my only unit there died is it still mine, does a hidden card or gear alone keep the battlefield, enemy walks into a battlefield i left]
    same: [do i keep control of a battlefield with no units, do i keep a battlefield with no units, do i keep control of an empty battlefield]
    told:
      - I conquered and then walked everybody home, nobody else went there, do I still own it and get the point next turn
      - he shot my only guy off the battlefield with a spell on his turn, does it go neutral or stay mine
      - does a battlefield stay under my control with just a gear or a face down card and no units
    answer: "No. You lose control in the next cleanup in which there is no chain, and no showdown or combat at that battlefield."
    rules: [cr/190.4.c, cr/323.5, cr/190.4.a]
  - ask: "Do I still control my battlefield while it is being attacked?"
    also: [control during combat, last defender dies mid showdown, does contested mean i lose control, who controls a contested battlefield, is it still a battlefield i control during the showdown, can i play a unit there while it is contested, play a unit to my contested battlefield, defender has no units left but the showdown continues, who controls the battlefield during combat, does the attacker get the battlefield effect]
    told:
      - they moved in on my battlefield and the fight is still going, my card needs a battlefield I control, does this one count
      - all my defenders are gone mid showdown, has it already flipped to them or am I in control until combat finishes
      - during their attack can I play a reaction unit to my battlefield even though it is contested
    answer: "Yes. Control cannot change during a showdown or combat there until its steps say so, even if all your units there are gone."
    rules: [cr/190.4.b]
  - ask: "Do I lose a battlefield the instant my last unit leaves it?"
    also: [control while the chain is resolving, replay a unit to the same battlefield, blink my only unit, play a hidden card after my unit dies, kill my only unit as a cost and play the new one there, banish and replay my only unit at the battlefield, is control lost while the chain resolves]
    told:
      - my only unit there gets banished and comes right back off the same spell, can it return to that battlefield or did I lose it in between
      - can I sacrifice the only unit on my battlefield to pay for a new unit and put the new one there
    answer: "No. Control is lost only in a cleanup during an Open State, so you keep it while a chain exists, and during a showdown or combat there."
    rules: [cr/323.5, cr/190.4.c, cr/190.4.b]
  - ask: "What does contested mean?"
    also: [contested battlefield, how do i contest, when is a battlefield contested, who applied contested]
    told:
      - cards keep mentioning a contested battlefield, is that whenever someone walks in or only when both sides are there
    answer: "A battlefield becomes contested when a unit arrives there whose controller does not control it. That leads to a showdown, and to combat if opposing units are there."
    rules: [cr/190.3.a, cr/190.3.c]
  - ask: "What is an open battlefield?"
    also: [open vs uncontrolled, occupied battlefield meaning, empty battlefield, unoccupied, neutral battlefield]
    told:
      - my card can go to an open battlefield, does one they control with no units count, or does it need to be nobody's
    answer: "One that has no units and no controller. \"Occupied\" means a unit is there, and \"uncontrolled\" means nobody controls it."
    rules: [cr/170.11.c, cr/170.11.a, cr/170.11.b]
  - ask: "Who gets to use a battlefield's ability?"
    also: [who is you on a battlefield, can i use my opponent's battlefield effect, do battlefield effects apply to both players, battlefield text owner or controller, does the battlefield affect the attacker too, do i need to control it to get the effect, units here have plus might does it apply to enemy units and attackers, does my own battlefield help my opponent, does a battlefield bonus apply to both players, do attackers get units here effects]
    told:
      - the battlefield gives units here a bonus, he says only the one who owns it benefits, do invaders get it as well
      - the battlefield says when you hold or defend here, does that mean whoever brought it or whoever is on it
    answer: "\"You\" on a battlefield means whoever controls it, no matter who brought it. An ability that speaks of any player or any unit there applies to all of them."
    rules: [cr/190.6.d, cr/190.6.a, cr/190.6.c]
  - ask: "Does a battlefield's ability work when nobody controls it?"
    also: [uncontrolled battlefield effect, is an empty battlefield active, who handles a neutral battlefield's trigger, battlefield text always on]
    told:
      - nobody is standing on the battlefield yet, does its text do anything
    answer: "Yes, but instructions for \"you\" are ignored. The turn player handles its abilities unless the text names a different player."
    rules: [cr/190.6.b, cr/190.6.d]
  - ask: "Can a battlefield be destroyed or moved?"
    also: [kill a battlefield, remove a location, does a battlefield go away after it is conquered, can spells target battlefields]
    told:
      - does a battlefield get used up or discarded once somebody scores it
    answer: "No. Battlefields are not killed or moved in regular play, and they stay after being conquered. Effects can still target or replace them."
    rules: [cr/170.3, cr/170.4, cr/170.7]
  - ask: "What happens if I take control of an enemy unit at a battlefield?"
    also: [steal a unit at a battlefield, mind control starts combat, unit changes sides, does stealing a unit contest, does stealing a unit start a combat, steal the only defender do i conquer]
    told:
      - I mind controlled their guy while it was standing next to their other units, does it fight them now
      - I steal the lone defender at their battlefield, do I conquer it with their own unit
    answer: "If you do not control that battlefield and it is not already contested, the unit contests it for you. A showdown follows, with combat if enemy units are still there."
    rules: [cr/190.3.a.2, cr/344]
  - ask: "If I steal a unit, do I get its ability that is already on the chain?"
    also: [who controls an ability, source changes control, take a unit in response to its trigger, ability controller]
    told:
      - I took control of the unit after its ability triggered, who gets the effect
    answer: "No. An ability keeps its controller even when control of its source changes."
    rules: [cr/191.5.b, cr/191.5.a]
  - ask: "Can two opponents control the same battlefield?"
    also: [share a battlefield, both have units there who controls it, split control, does more might give control]
    told:
      - we both have guys sitting on the same battlefield, can they just stay there peacefully and share it
    answer: "No. A battlefield has one controller or none, and opposing units there lead to combat."
    rules: [cr/190.2.b, cr/316.7.a]
  - ask: "Does a battlefield that is added during the game count for the final point?"
    also: [three battlefields in a duel, token battlefield and winning, score every battlefield]
    answer: "Yes. To gain the Final Point by conquering, you must have scored every battlefield that turn."
    rules: [cr/473.1.b.1, cr/440.4.b]
  - ask: "Does a battlefield's ability apply to both players' units?"
    also: [units here, does my battlefield help my opponent, symmetrical battlefield effect, does it matter who brought it]
    told:
      - the battlefield gives units here a bonus, do the attackers get it as well
    answer: "Text about the units there applies to all of them. \"You\" is whoever controls the battlefield, no matter who brought it."
    rules: [cr/190.6.d, cr/170.8, cr/053.3]
  - ask: "Who gets a battlefield's \"when you defend\" ability?"
    also: [defend here trigger, battlefield trigger in combat, does the attacker get it]
    answer: "The player who controls the battlefield, if that player is the defender. Control does not change while the combat goes on."
    rules: [cr/190.6.d, cr/190.4.b, cr/383.4.f]
  - ask: "Does a battlefield's ability use the chain?"
    also: [respond to a battlefield, react to a battlefield effect, counter a battlefield trigger]
    answer: "A triggered or activated one does, and can be answered with Reactions. A passive one simply applies."
    rules: [cr/190.6.a, cr/170.9, cr/383.3]
  - ask: "Do I keep a battlefield while a chain resolves after my last unit there has gone?"
    also: [deathknell token at the same battlefield, replay a unit to the same battlefield, control in a closed state, sacrifice my only unit and play there]
    told:
      - I kill my lone unit there to pay for a new one, can the new one still land on that battlefield
    answer: "Yes. You lose an empty battlefield only in a cleanup in an Open State, so you control it until the chain is empty."
    rules: [cr/190.4.c, cr/323.5, cr/355.2.a]
  - ask: "Do my units have to stay at a battlefield after I conquer it?"
    also: [keep the point if i leave, retreat after scoring, leave a unit behind, abandon a battlefield]
    answer: "The point stays yours, but you lose control of the battlefield once you have no units there."
    rules: [cr/190.4.a, cr/190.4.c, cr/471.1]
  - ask: "Does my opponent get one more turn after I reach 8 points?"
    also: [equal turns, last round, does the game go on]
    answer: "No. You win in the next cleanup if you are ahead, and the game is then over."
    rules: [cr/194.2, cr/196, cr/474]
