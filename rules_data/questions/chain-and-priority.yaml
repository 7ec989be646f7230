editions: {cr: "1.5", tr: "2026-10-09"}
topic: The chain and priority
questions:
  - ask: "What is the chain?"
    also: [the stack, how does the chain work, how do responses work, chain explained]
    told:
      - people keep saying that goes on the chain and I have no idea what they mean
    answer: "It is the zone where cards and abilities wait while they are played and before they resolve. Players can add Reactions to it, and the newest item resolves first."
    rules: [cr/328, cr/340.1, cr/338.1.a.2]
  - ask: "In what order does the chain resolve?"
    also: [last in first out, lifo, which spell resolves first, do faster spells go first, stack order, we each played a spell which happens first, does the response happen before the original spell, does the reaction happen before the spell it answers, trigger on top of my spell resolves first]
    told:
      - I cast a spell, he answered, I answered his answer, now there are three cards on the table, which do we do first
      - she played hers after mine but says it happens before mine, that feels backwards
    answer: "Newest first, one item at a time. Whether a card is an Action or a Reaction makes no difference once it is on the chain."
    rules: [cr/340.1, cr/339.1]
  - ask: "Can I add to the chain after part of it has resolved?"
    also: [respond between chain links, play a reaction i just drew, priority after each resolution]
    told:
      - the top spell resolved and drew me a reaction, the original spell is still waiting underneath, can I play it now or does everything resolve in one go
    answer: "Yes. After each item resolves, players get priority again and may play Reactions before the next one resolves."
    rules: [cr/340.4, cr/338.1.a]
  - ask: "What is priority?"
    also: [priority, who can act right now, when do i get priority, whose turn to respond]
    told:
      - what does it mean to have priority and how do I know when I have it
    answer: "Priority is the right to take an action of your choice, and at most one player has it. You get it in your own Main Phase when nothing else is going on, when you gain Focus, and in turn while a chain exists."
    rules: [cr/312.1, cr/312.2]
  - ask: "Who gets priority after I play a spell?"
    also: [can i respond to my own spell, hold priority, who responds first, play two reactions in a row, do i have to pass before playing a second spell, can i stack my own reaction on my action, can i chain two of my own spells, who may respond first, must i let my opponent respond before my second reaction]
    told:
      - I put my spell down and want to add a second one on top straight away, or does my opponent get the first chance
      - can I play an action and then my own reaction on top before they get a say
    answer: "You do, unless a trigger has put another player's item on top of it. You may add Reactions of your own before you pass."
    rules: [cr/337.4, cr/338.1.a.5, cr/337.1.a]
  - ask: "Who gets priority after an item on the chain resolves?"
    also: [priority after resolution, does the active player get priority back, who acts next on the chain, next chain link priority, can i add a new reaction after one spell resolves, does the whole chain resolve at once]
    told:
      - one thing resolved and there is more underneath, we both want to play something, who gets to speak first
      - after their reaction resolves can I add another reaction before my original spell goes off
    answer: "The controller of the newest item still on the chain, once any new triggers have been finalized. It does not automatically go to the turn player."
    rules: [cr/340.4, cr/340.3, cr/312.2.c]
  - ask: "When does a spell on the chain resolve?"
    also: [both players pass, what does passing priority do, no response, how many passes to resolve, does my opponent get a chance to respond before my spell resolves, do both of us have to pass, can my opponent respond after i pass, both players pass priority]
    told:
      - he plays a spell and does the effect instantly without asking me, shouldn't he wait for me to say no response
    answer: "When it is the newest item and every player has passed priority in a row without adding anything."
    rules: [cr/339.1, cr/340.1]
  - ask: "If I pass priority, can I still respond later?"
    also: [passed and opponent passed can i go back, respond after passing, do i get another chance, wait to see if they react]
    told:
      - I said no response hoping he would add something, he let it resolve, can I change my mind and jump in
    answer: "Only if priority comes back to you, because someone adds to the chain or items remain after one resolves. If everyone else passes too, the newest item resolves first."
    rules: [cr/339.1, cr/339.2, cr/340.4]
  - ask: "What can I play in response to a spell or ability?"
    also: [can i respond with an action, instant speed, what can be chained, react to a spell, interrupt, action in response to their spell, can an action be played on a chain, use an action as a reaction, answer a reaction with another reaction, can my opponent respond to my spell on my own turn, what can go on top of their spell, can i still respond to a spell that can't be countered, answer an action with an action]
    told:
      - they cast removal on my guy during a fight and I only have an action in hand, can I play it before theirs goes through
      - is there any speed of card other than reaction that can be played while a spell is waiting
    answer: "Only cards and abilities with Reaction. Action is not enough while a chain exists."
    rules: [cr/309.1.a, cr/338.1.a.2, cr/813.1.c.1]
  - ask: "Can I respond to a unit or gear being played?"
    also: [counter a unit, do units use the chain, react to a summon, does gear go on the stack, stop a unit from entering, does playing a unit start a chain, react to gear being played]
    same: [can i respond to a unit being played, can i respond to a gear being played, can my opponent respond to a unit being played, can my opponent respond to me playing a unit, can i respond to my opponent playing a unit]
    told:
      - my opponent drops a huge unit and I want to do something before it lands, is there a moment when it is waiting to come in
      - can I kill or bounce a unit as it is being played, before it is on the board
    answer: "No. It resolves as soon as it is finalized, before anyone gets priority. You can respond to a triggered ability it causes, but by then it is on the board."
    rules: [cr/337.2, cr/337.1.a, cr/359.2, cr/383.4.a.2]
  - ask: "Can I respond to my opponent using a rune?"
    also: [mana abilities, do runes use the chain, react to tapping runes, counter an add ability]
    same: [can i respond to a rune being exhausted, can i respond to a rune being recycled, can i respond to my opponent exhausting a rune]
    answer: "No. An ability that adds Energy or Power resolves immediately, and priority does not pass."
    rules: [cr/337.2, cr/430.2.a, cr/430.2]
  - ask: "Can I play a Reaction whenever I want on my opponent's turn?"
    also: [play cards on their turn, are reactions instants, reaction with nothing on the chain, act during opponent's main phase, play a reaction on their turn when they have done nothing, use a reaction during their main phase out of nowhere, react when they draw or channel, react during the awaken channel or draw phase, reaction in the beginning phase with no trigger, play a reaction with an empty chain on their turn]
    told:
      - it is her turn and she is just thinking, nothing has been played, can I fire off my reaction at her unit whenever I feel like it
      - they are just playing units and passing, do I ever get priority to use my reactions
    answer: "No. You need priority, which on an opponent's turn you get only while there is a chain or when you have Focus in a showdown."
    rules: [cr/312.2, cr/316.5.b, cr/335]
  - ask: "What are Open and Closed States?"
    also: [closed state, open state, what closes the state, open vs closed]
    told:
      - what do people mean by an open or closed state
    answer: "The turn is in a Closed State while a chain exists, and in an Open State when there is none. Only Reactions can be played in a Closed State."
    rules: [cr/309, cr/309.1, cr/309.1.a]
  - ask: "What are the four states of the turn?"
    also: [neutral open, showdown closed, neutral state meaning, timing chart, what can i play when]
    answer: "Neutral Open (no showdown, no chain) lets the turn player play anything in their Main Phase, and Showdown Open allows Actions and Reactions. Neutral Closed and Showdown Closed, where a chain exists, allow only Reactions."
    rules: [cr/310, cr/308.1.a, cr/309.1.a]
  - ask: "Can there be more than one chain at a time?"
    also: [second chain, nested chains, does a trigger start a new chain, separate stacks]
    told:
      - a trigger went off while spells were already waiting, does it make its own pile
    answer: "No. Anything played while a chain exists joins that same chain."
    rules: [cr/330.1, cr/330.2]
  - ask: "What is the difference between a pending and a finalized chain item?"
    also: [pending item, what does finalize mean, finalized vs resolved, order of finalizing]
    told:
      - what is the difference between a spell being finalized and resolving
    answer: "An item is pending while it is still being played, and finalized once its choices, costs and legality check are done. Pending items are finalized oldest first, and only finalized ones resolve."
    rules: [cr/329.2, cr/329.3, cr/337.1.b]
  - ask: "What does HOT FEPR mean?"
    also: [fepr, finalize execute pass resolve, outstanding tasks, steps of the chain, what is a task]
    answer: "It stands for Handle Outstanding Tasks, then Finalize, Execute, Pass, Resolve. You finish required procedures such as cleanups first, then work through the chain in those four steps."
    rules: [cr/334, cr/333, cr/334.2]
  - ask: "Do I need priority to do what an effect tells me to do?"
    also: [make a choice without priority, discard on opponent's turn, forced actions priority, limited actions and priority]
    answer: "No. Priority is needed only for actions you choose to take; you carry out instructed actions and their choices without it."
    rules: [cr/312.1.b.1, cr/312.1]
  - ask: "Do triggered abilities wait for a spell to finish before going on the chain?"
    also: [when do triggers go on the stack, trigger caused by a spell, death trigger during a spell, does a trigger resolve before the rest of the chain]
    told:
      - my spell kills a unit with a death ability and then draws, does their ability cut in before I finish
    answer: "They are added as pending items, but are finalized only after the spell has fully resolved. They then resolve before older items still on the chain."
    rules: [cr/158.3, cr/340.3, cr/340.1]
  - ask: "How does priority pass with three or four players?"
    also: [multiplayer priority, who responds next in free for all, response order around the table, does everyone have to pass]
    answer: "It goes to the next player in turn order each time someone passes. Every player must pass in a row before the newest item resolves."
    rules: [cr/338.1.b.1, cr/339.1]
  - ask: "Can I respond to my own spell?"
    also: [hold priority, stack two spells, react to myself, chain my own reaction]
    answer: "Yes. You get priority first, and may add a Reaction before you pass."
    rules: [cr/338.1.a.5, cr/337.4]
  - ask: "Can I add to my spell after my opponent declines to respond?"
    also: [both passed priority, second chance before it resolves, wait for their answer then react]
    answer: "No. Once every player has passed in a row, the newest item resolves."
    rules: [cr/339.1, cr/340.1]
  - ask: "Does the whole chain resolve at once?"
    also: [one item at a time, yugioh chain, priority between links, use a card drawn mid chain]
    told:
      - the top spell drew me a reaction, can I use it before the rest resolves
    answer: "Items resolve one at a time, and players get priority again between them."
    rules: [cr/340.4, cr/340.1]
  - ask: "Does a trigger resolve before the spell that set it off?"
    also: [trigger goes on top, choose trigger before the spell, cost trigger first]
    answer: "One that triggers on a choice or a cost goes above the spell and resolves first. One that triggers on the spell being played waits until it has resolved."
    rules: [cr/383.4.b.2, cr/420.4.a, cr/340.1]
  - ask: "Can I play Reactions during the start of a turn?"
    also: [respond in the beginning phase, react before they hold, upkeep window, "act in awaken, channel or draw phase"]
    told:
      - can I shoot his lone unit at the top of his turn so that he gets no hold point
    answer: "Only while something is on the chain, such as a trigger. Otherwise those phases pass with nobody getting priority."
    rules: [cr/335, cr/312.2, cr/383.3.c]
  - ask: "Can I respond to an end-of-turn trigger?"
    also: [react to an ending step trigger, end step trigger window]
    answer: "Yes. It goes on the chain like any other trigger, so players get priority and may play Reactions."
    rules: [cr/317.1.a, cr/383.3.c, cr/407.4]
