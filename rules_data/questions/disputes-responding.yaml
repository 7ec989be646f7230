editions: {cr: "1.5", tr: "2026-10-09"}
topic: "Disputes: when you can respond"
questions:
  - ask: "Can I remove a unit before its \"when you play me\" ability happens?"
    also: [respond to a play effect, kill or bounce it before the etb resolves, react to the on play trigger, does the play effect still happen if the unit is removed, act before its ability takes effect]
    told:
      - his unit does something when it comes in, if I kill it right away does that stop the effect
      - can I respond to an on play trigger by killing the unit, and does the trigger still resolve
    answer: "You can react while the trigger waits on the chain, but the unit has already entered. Removing the unit does not remove the trigger, which still resolves as far as it can."
    rules: [cr/383.4.a.2, cr/407.4, cr/359.3.e.12]
  - ask: "Can I act between the things my opponent does in their Main Phase?"
    also: [bounce or kill a unit right after it is played, do i get priority after a unit resolves, window after they play a vanilla unit, react before they play their next card, unit with no trigger can i respond, use a reaction as soon as it enters]
    told:
      - she played a plain unit and went on to her next card, I wanted to zap it in between, did I get a window
    answer: "Only if one of those things leaves an item on the chain or starts a showdown. A unit or gear with no trigger resolves at once, and the turn player simply goes on."
    rules: [cr/337.2, cr/316.5.b, cr/335]
  - ask: "Can I respond before a unit's passive ability starts to work?"
    also: [does a static effect apply immediately, react before the aura applies, is there a window before its passive turns on, passive active as soon as it enters]
    told:
      - his unit has a static effect that hurts me, can I do something before it starts applying
    answer: "No. A permanent resolves as soon as it is finalized, and its passive abilities are active from then on."
    rules: [cr/359.2.a, cr/337.2, cr/365.1]
  - ask: "Can I play an Action while an attack or defend trigger is on the chain?"
    also: [action in response to an attack trigger, what can i play on the initial chain, respond to when i attack, react to a defend trigger, action before the combat triggers resolve, initial chain only reactions, action before the attack trigger resolves]
    told:
      - their attacker's ability is waiting to resolve, can I use my action now or only a reaction
    answer: "No. Those triggers make a chain, so only Reactions can be played until it is empty. The player with Focus may then play an Action."
    rules: [cr/309.1.a, cr/466.2.e, cr/346.1]
  - ask: "Can I play an Action on my opponent's turn?"
    also: [action spell when they attack me, action outside a showdown on their turn, can the defender play actions, action when they move to an empty battlefield, action from hand during the enemy turn]
    same: [can i play an action spell on my opponent's turn, can i play an action during my opponent's turn]
    told:
      - he attacks me on his turn and I hold a card marked action, can I use it as the defender or is that only for my turn
      - can I use an action on their turn when they move onto an empty battlefield
    answer: "Yes, in a showdown, when you have Focus and the chain is empty. Outside a showdown, an Action is only for your own Main Phase."
    rules: [cr/806.1.b, cr/347.1, cr/316.5.b]
  - ask: "Do I get to act after my opponent's spell resolves in a showdown?"
    also: [window after their action but before combat damage, can i play my action once theirs has resolved, does focus come back to me, answer a combat trick with an action, who plays next after the chain is empty, do we go straight to damage after the chain, how many rounds of actions in a showdown, can i start a new chain in the same showdown]
    told:
      - their trick resolved during the fight and they went straight to counting damage, shouldn't I get a turn to play something
      - he played an action in the showdown, I have only actions, do I get to play mine after his resolves or not at all
    answer: "Yes. When the chain that they started is empty, Focus passes to the next player, who may start a new one. Combat damage waits until everyone passes in a row."
    rules: [cr/346, cr/347.1.b, cr/347.2.a]
  - ask: "Can I respond to a conquer or hold trigger?"
    also: [react to a battlefield's ability, respond to when you conquer here, play a reaction during the beginning phase, does a battlefield effect use the chain, react to a hold effect]
    same: [can i respond to a conquer trigger, can i respond to a hold trigger, can my opponent respond to a conquer trigger, can my opponent respond to a hold trigger]
    told:
      - they scored and the battlefield's ability went off, can I play a reaction to that
    answer: "Yes. It goes on the chain like any triggered ability, so Reactions can be played before it resolves. The battlefield has been scored by then."
    rules: [cr/383.3, cr/473.2, cr/407.4]
  - ask: "Can I play a Reaction in response to my own trigger?"
    also: [react to my own ability, use my own trigger as a window, play a spell before my trigger resolves, respond to my start of turn or end of turn effect, react to temporary]
    told:
      - my own ability just triggered, can I slip a spell in before it resolves
    answer: "Yes, in any phase. Once the trigger is finalized, the controller of the newest item gets priority first, and a Reaction played then resolves before the trigger."
    rules: [cr/337.4, cr/312.2.c, cr/813.1.c.1]
  - ask: "Can I use my Legend's ability during a showdown or in response?"
    also: [legend ability in combat, legend on the opponent's turn, is a legend ability reaction speed, exhaust my legend mid fight, activate legend with a chain]
    told:
      - can I tap my legend for its effect while I'm being attacked
    answer: "Only if the ability has the keyword for it: Action for showdowns, or Reaction for showdowns and chains. Without either, it is for your own Main Phase with nothing else going on."
    rules: [cr/381, cr/343.1.b, cr/308.1.a, cr/806.1.c.2]
  - ask: "Can a card that counters spells stop a unit's triggered ability?"
    also: [counter a play effect, counter a legend or gear ability, is an ability a spell, counter a deathknell, counter an attack trigger, counter equip]
    told:
      - my counterspell says counter a spell, can it stop the effect of a unit coming in or a legend's power
    answer: "No. An ability on the chain is not a spell, so it is not a valid target. That takes a card that says it counters abilities."
    rules: [cr/355.9.b, cr/355.9.a.2, cr/426.3]
  - ask: "Can I counter something that does not choose my unit with a counter that requires it to?"
    also: [counter a spell that chooses a friendly unit, does the spell count as choosing my unit, counter a board wipe or an edict, counter only works on targeting, each player kills is it chosen]
    told:
      - my counter needs the spell to choose one of my units, does it work on a spell that hits everything
    answer: "No. The spell or ability has to target your unit. One that hits all units, or has you select the unit yourself as it resolves, does not."
    rules: [cr/355.9.b, cr/355.10.e, cr/355.10.d]
  - ask: "Which cost does a counter with a cost limit look at?"
    also: [counter a spell that was discounted, counter a spell with repeat paid, counter a hidden spell played for 0, does deflect count toward the spell's cost, too expensive to counter, counter a free spell, counter a flow spell cost]
    told:
      - my counter only hits spells costing 4 or less, his is printed 6 but he paid 3, can I stop it
    answer: "The spell's printed cost. Discounts, additional costs such as Repeat or Deflect, and playing it from facedown change only what was paid."
    rules: [cr/206, cr/356.1.c]
  - ask: "Does a \"when you choose\" trigger still resolve if the spell is countered?"
    also: [targeted then countered do i still get the trigger, chosen trigger before the counter, spell countered was my unit still chosen, draw for choosing if it gets countered]
    told:
      - I chose my unit with a spell and it got countered, do I keep the trigger for choosing it
    answer: "Yes. It triggered when the target was chosen, and it is an item of its own on the chain. Countering the spell does not remove it."
    rules: [cr/383.4.b.2, cr/426.1.a]
  - ask: "Does any part of a countered spell happen?"
    also: [do i still draw if my spell is countered, countered spell second effect, counter stops the whole spell, countered vs losing its target]
    told:
      - my spell deals damage and draws a card and it was countered, do I at least get the card
    answer: "No. A countered spell does nothing at all, unlike one that has only lost its target."
    rules: [cr/426.1.a, cr/359.3.e.1]
  - ask: "Can I respond to a Deathknell?"
    also: [react to a death trigger, play a reaction after combat when a unit dies, window after a unit dies]
    same: [can my opponent respond to a deathknell, can i respond to a deathknell trigger, does deathknell use the chain, does deathknell go on the chain]
    told:
      - their unit died and its death effect is about to happen, do I get a chance to play something first
    answer: "Yes. It is a triggered ability and waits on the chain, even after combat damage. The permanent is already in the trash by then."
    rules: [cr/808.1.d.2, cr/383.3, cr/407.4]
  - ask: "Can I add resources when a resolving effect asks me to pay?"
    also: [counter unless they pay can i exhaust runes, pay during my opponent's spell, do i need energy floating beforehand, use a seal or gold to pay for a trigger, pay on resolution with runes]
    told:
      - I'm tapping runes while their spell resolves because it tells me to pay, is that allowed
    answer: "Yes. Whenever you are told to pay, you may use Add abilities with Reaction, such as your runes', and they resolve at once."
    rules: [cr/445.2.c, cr/430.3]
  - ask: "Does a spell already on the chain resolve if I then can't play spells?"
    also: [can't play cards this turn in response, lock out effect and spells on the chain, does can't play stop hidden cards, can't play cards but can i hide or use abilities, opponents can't play cards]
    told:
      - they stop me playing cards this turn while my spell is already waiting, does mine still resolve
    answer: "Yes, it has been finalized, and nothing removes it. The restriction stops new plays, also from facedown, but not hiding a card or using an ability."
    rules: [cr/054.1, cr/359.3.a, cr/811.1.c.1]
  - ask: "Can I respond to Temporary before it kills my unit?"
    also: [react in my beginning phase before the sprite dies, does temporary use the chain, play a hidden card in response to temporary]
    same: [can i respond to temporary, can i respond to the temporary trigger]
    told:
      - my temporary unit is about to be killed at the start of my turn, can I react and use it first
    answer: "Yes. Temporary is a triggered ability, so it waits on the chain and Reactions can be played before it resolves."
    rules: [cr/816.1, cr/816.1.b, cr/383.3, cr/407.4]
  - ask: "Can I play an Action or a Reaction in my own Main Phase with nothing to respond to?"
    also: [does a reaction need something to react to, is an action only for showdowns, use a reaction like a normal spell on my turn]
    answer: "Yes. Action and Reaction add to the times when a card can be played, and take none away."
    rules: [cr/813.2, cr/806.2, cr/155]
  - ask: "Can I counter my own spell?"
    also: [counter a friendly spell, use a counterspell on myself]
    told:
      - can I counter my own spell on purpose
    answer: "Yes, unless the counter is limited to enemy spells. \"A spell\" is any finalized spell on the chain but the counter itself."
    rules: [cr/355.9.a.2, cr/355.9.b, cr/355.9.c]
  - ask: "Can I play a Reaction when a unit has taken lethal damage?"
    also: [save it after the damage, respond to a death, pump after the spell resolves, window before it dies]
    answer: "No. It dies in the cleanup that follows, before anyone gets priority. Act while the spell is still on the chain."
    rules: [cr/323.4, cr/320.1, cr/319.5]
  - ask: "What happens when I take control of a spell?"
    also: [steal a spell, who draws from a stolen spell, whose trash does it go to, friendly after a spell changes sides]
    answer: "You carry it out as your own, and make new choices only if the effect lets you. It still goes to its owner's trash."
    rules: [cr/135.2.b.7, cr/751, cr/157]
