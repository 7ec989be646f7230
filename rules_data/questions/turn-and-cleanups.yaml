editions: {cr: "1.5", tr: "2026-10-09"}
topic: The turn and cleanups
questions:
  - ask: "What are the phases of a turn?"
    also: [turn structure, order of a turn, abcd, what do i do on my turn, turn steps, order of the start of turn, ready then score then channel then draw]
    answer: "The order is Awaken (ready), Beginning (score the battlefields you hold), Channel (two runes), Draw (one card), Main, then Ending."
    rules: [cr/315.1.b, cr/315.2, cr/315.3, cr/315.4, cr/316.1, cr/316.9.b]
  - ask: "What happens in the Awaken Phase?"
    also: [untap step, when do my units ready, when do runes refresh, does my legend untap, awaken]
    told:
      - when do my sideways cards stand back up, and does that include the legend
    answer: "You ready everything you control that can be readied, including units, gear, runes and your Legend. It is the first thing in your turn."
    rules: [cr/315.1.b, cr/416.3.a]
  - ask: "Do my runes and units ready on my opponent's turn?"
    also: [do both players untap, do runes refresh at end of turn, tapped out on their turn, do i get mana back every turn, do my runes ready before my opponent's turn, does a unit that moved stay exhausted during their turn]
    same: [do my runes ready on my opponent's turn, do my units ready on my opponent's turn]
    told:
      - I spent all my runes on my turn, do they stand up when I pass so I can use them on his
      - do runes and units untap every turn or only on my own
    answer: "No. They ready only in your own Awaken Phase or through an effect, so what you exhaust on your turn stays exhausted through theirs."
    rules: [cr/315.1.b, cr/416.3.a]
  - ask: "What happens in the Beginning Phase?"
    also: [upkeep, scoring step, when do i get hold points, beginning step]
    told:
      - at which moment of my turn do I collect for battlefields I'm on
    answer: "First, effects for the start of the Beginning Phase happen. Then you hold each battlefield you control."
    rules: [cr/315.2.b.2, cr/315.2.a.1]
  - ask: "Do start-of-turn effects happen before I score for holding?"
    also: [temporary unit dies before hold, beginning trigger or scoring first, upkeep triggers before points, kill the holder at start of turn, kill their unit in the beginning phase to stop the hold, are runes channeled before hold triggers]
    told:
      - something happens at the start of my turn that removes my unit, is that before or after I get the hold point
      - do temporary units and other beginning phase effects happen before holding is scored
    answer: "Yes. The Beginning Step comes before the Scoring Step, so a battlefield you lose during it is not held."
    rules: [cr/315.2.a.1, cr/315.2.b.2]
  - ask: "How many runes do I get each turn?"
    also: [channel phase, runes per turn, land drop, mana per turn, do i have to take both runes, can i choose not to channel, is channeling mandatory, do i still channel with many runes out]
    told:
      - how many new runes come out a turn, are they usable right away, can I take fewer
    answer: "You channel two from the top of your Rune Deck, and it is not optional. They arrive ready, so you can use them that turn."
    rules: [cr/315.3.b, cr/431.2.a]
  - ask: "What happens in my Channel Phase if my Rune Deck is empty?"
    also: [out of runes, only one rune left, all 12 runes on the board, do i burn out from the rune deck, no runes left to channel do i lose, rune deck runs out, channel from an effect with no runes left]
    told:
      - all twelve of my runes are out and there are none left to take, is there a penalty
    answer: "You channel as many as you have, even none, and there is no penalty."
    rules: [cr/315.3.b.1, cr/431.3]
  - ask: "How many cards do I draw each turn?"
    also: [draw phase, draw step, do i refill my hand, can i skip my draw, draw or channel first]
    told:
      - do I draw one a turn or fill my hand back up
    answer: "One, in your Draw Phase, right after you channel. The draw is not optional."
    rules: [cr/315.4.b, cr/315.3.b]
  - ask: "Does the first player draw on their first turn?"
    also: [skip first draw, draw on turn one, on the play do i draw, going first card draw]
    same: [do i draw on my first turn if i go first, does the first player draw, does the player going first draw]
    told:
      - I'm starting the game, do I get a card on turn one or skip it like in magic
    answer: "Yes in 1v1. In the sanctioned modes for three or four players, the first player skips that draw."
    rules: [cr/315.4.b, cr/487.7, cr/489.7]
  - ask: "What if my deck is empty in my Draw Phase?"
    also: [no card to draw for turn, do i lose if i deck out, empty library at start of turn, fatigue]
    told:
      - my turn starts and there is no card to draw, what do I do
    answer: "You burn out: shuffle your trash into your Main Deck and choose an opponent to gain 1 point. Then you still draw your card."
    rules: [cr/315.4.b.1, cr/315.4.b.2, cr/432.2]
  - ask: "What can I do in my Main Phase?"
    also: [main phase, action phase, can i play cards after moving, do i have to play units before attacking, second main phase, can i keep playing cards after a combat, is my turn over after i attack, move first and play units afterward]
    told:
      - I already attacked, can I still play units afterwards and attack again, or is there a fixed order
      - can I move, fight, and then play more cards in the same turn
    answer: "You can play cards, use abilities and move units, in any order and as often as you can pay for them. Showdowns and combats happen along the way, and your Main Phase carries on afterward."
    rules: [cr/316.5.a, cr/316.5, cr/316.6]
  - ask: "Is there a limit to how many cards I can play in a turn?"
    also: [actions per turn, one unit per turn, how many spells can i cast, normal summon limit]
    told:
      - can I dump my whole hand in one turn if I can afford it
    answer: "No. You may take as many actions as you can legally take and pay for."
    rules: [cr/316.5.a]
  - ask: "Is there a separate phase for attacking?"
    also: [combat phase, battle phase, when do i declare attackers, can i attack more than once per turn]
    told:
      - is there a combat step or can I attack whenever I want in my turn
    answer: "No. Combat happens whenever opposing units end up at the same battlefield, so one turn can have several combats or none."
    rules: [cr/316.7.a, cr/316.6, cr/316.5]
  - ask: "How do I end my turn?"
    also: [pass the turn, do i have to do anything on my turn, does my turn end after combat, can i just pass]
    told:
      - can I just do nothing and pass
    answer: "Say that you are ending it once you have nothing more you want to do in your Main Phase. You do not have to play or move anything first."
    rules: [cr/316.9, cr/316.9.b]
  - ask: "What happens at the end of a turn?"
    also: [ending phase, end step, expiration step, end of turn order, when exactly does an end of turn ability trigger, unit played at end of turn, is stun or might bonus still on during end of turn triggers]
    told:
      - what is the exact sequence when I pass, end of turn abilities, healing, bonuses wearing off
    answer: "End-of-turn effects happen first. Then all units heal, \"this turn\" effects expire and every Rune Pool empties, in that order."
    rules: [cr/317.1.a, cr/317.2.b, cr/317.2.c]
  - ask: "When do \"this turn\" effects end?"
    also: [until end of turn, how long does plus might this turn last, does a pump last after combat, does it last into the opponent's turn, might given on my opponent's turn when does it end, does minus might stay after the combat, does it last for a second combat, does a might bonus last after the combat, does the reduction stay for a second showdown, does a this turn bonus stay when the unit moves]
    told:
      - I pumped my unit for one fight, does it keep the bonus for a second fight that turn, and on their turn
      - a minus might for this turn was played on my opponent's turn, when does it end
    answer: "They all end together in the Expiration Step of the current turn, after end-of-turn abilities have resolved. A combat ending does not end them."
    rules: [cr/317.2.c, cr/317.1.a]
  - ask: "Does a damaged unit die when its \"this turn\" Might bonus wears off?"
    also: [heal or buff expires first, pump ends with damage on it, temporary might end of turn death, survive after the boost ends]
    told:
      - my unit has more damage than its normal might and lives on a boost, does it die when the turn ends
    answer: "No. Units heal just before \"this turn\" effects expire, so the damage is already gone."
    rules: [cr/317.2.b, cr/317.2.c]
  - ask: "Can I play a Reaction when my opponent ends their turn?"
    also: [end step instant, respond to passing the turn, do i get priority between phases, play something during upkeep or draw, use leftover runes at the end of their turn, respond to an end of turn trigger, is there a window at the start of the turn or before scoring, can i act between awaken and hold, opponent passes the turn can i act, is there a window at end of turn, use leftover runes before my turn starts]
    told:
      - he says go and I have unspent runes, can I squeeze in a reaction at the end of his turn like in magic
      - can I play a reaction during my opponent's awaken, channel or draw, or as they end the turn
    answer: "Only if something, such as an end-of-turn trigger, starts a chain. A change of phase or turn gives nobody priority by itself."
    rules: [cr/335, cr/312.2, cr/305, cr/317.1.a]
  - ask: "Who is the turn player?"
    also: [active player, turn player meaning, whose turn is it during a showdown, non-active player]
    answer: "The player whose turn it is. That does not change when priority or Focus passes to someone else."
    rules: [cr/304, cr/306]
  - ask: "Who goes first when several players must do something at once?"
    also: [simultaneous effects, apnap, each player chooses order, things happen at the same time]
    told:
      - an effect makes every player choose something, who has to decide first
    answer: "Start with the turn player and continue in turn order."
    rules: [cr/303.2.a]
  - ask: "What is a cleanup?"
    also: [state based actions, cleanup step, game state check, cleanup order, when are dead units removed, when is control of a battlefield checked]
    told:
      - is there something like state based actions, when does the game check for dead units
    answer: "It is an automatic check of the game. In order, it looks for a winner, updates attackers and defenders, kills units with lethal damage, updates battlefield control, clears misplaced cards, and starts any showdown or combat that is due."
    rules: [cr/323, cr/319]
  - ask: "When does a cleanup happen?"
    also: [what causes a cleanup, is cleanup only at end of turn, how often are state checks, cleanup between chain items]
    told:
      - how often does the game check for lethal damage and control
    answer: "After almost any change: a move, a new phase, a change of status or between Open and Closed States, something entering or leaving the board, or a chain item being added, finalized or removed. Cleanups repeat until nothing more changes."
    rules: [cr/319, cr/322]
  - ask: "Can I respond during a cleanup?"
    also: [save a unit after it takes lethal damage, priority in cleanup, react before it dies, pump after damage is dealt, save a unit after it has lethal damage, pump after the damage is dealt]
    told:
      - the damage has been dealt and is enough to kill, can I boost or rescue it before it goes to the trash
    answer: "No. Nobody gets priority in a cleanup, so to save a unit you must act before the lethal damage is dealt. Triggers from the cleanup can be answered afterward."
    rules: [cr/320.1, cr/320, cr/323.4]
  - ask: "Does a unit die from damage in the middle of a spell?"
    also: [when exactly does a damaged unit die, cleanup during resolution, damage then might in the same spell, lethal damage mid effect, when is lethal damage checked, does the unit die before the second instruction, two hits from one spell]
    told:
      - the first half of the spell deals lethal, is the unit gone before the second half
    answer: "No. Lethal damage kills in a cleanup, and a cleanup waits until the spell has finished resolving."
    rules: [cr/321, cr/323.4, cr/321.1]
  - ask: "Do units heal in every cleanup?"
    also: [does damage clear after each spell, heal after the chain, special cleanup, normal cleanup vs combat cleanup]
    told:
      - does damage go away after the spell or chain finishes
    answer: "No. Healing is an extra step in only two special cleanups: the one in combat and the one at the end of the turn."
    rules: [cr/143.3.b, cr/324, cr/323]
  - ask: "When do \"at the start of your Main Phase\" effects happen?"
    also: [start of main phase trigger, energy added at the start of the main phase]
    told:
      - my card adds energy as my main phase starts, does it get wiped
    answer: "Just after every Rune Pool has emptied, so what they add can be spent in that phase."
    rules: [cr/316.4, cr/316.3]
