editions: {cr: "1.5", tr: "2026-10-09"}
topic: Keywords for playing cards and abilities
questions:
  - ask: "What does Accelerate do?"
    also: [accelerate keyword, haste, enter ready, how much does accelerate cost, move the turn it's played, can it move and attack right away, does accelerate need a rune of its color]
    told:
      - what exactly do I pay extra so that my unit comes in standing up, does the rune color matter
    answer: "As you play the unit, you may pay an extra 1 Energy and 1 Power to have it enter ready. The Power must match one of its domains, or can be any if it has none."
    rules: [cr/805.1.b, cr/805.1.b.1, cr/805.1.b.2]
  - ask: "Can I pay for Accelerate after the unit is on the board?"
    also: [accelerate later, forgot to accelerate, use accelerate to untap, accelerate next turn]
    same: [can i accelerate a unit that is already on the board]
    told:
      - I played it normally earlier this turn and now have spare runes, can I pay the accelerate late
    answer: "No. You can pay it only while playing the unit."
    rules: [cr/805.2.a, cr/805.3]
  - ask: "Does Accelerate count as readying a unit?"
    also: [accelerate ready trigger, enters ready vs becomes ready, when you ready a unit accelerate, untap trigger haste]
    told:
      - I paid to have it come in ready, does my card that rewards readying trigger
    answer: "No. The unit enters ready without ever being exhausted, so abilities that watch for a unit becoming ready do not trigger."
    rules: [cr/805.6.a, cr/805.6]
  - ask: "What does the Action keyword do?"
    also: [action keyword, action speed, when can i play an action, action on opponent's turn, are actions only for showdowns, can i play an action in my main phase with no showdown]
    told:
      - what does the action tag at the top of my spell let me do that a plain spell can't
    answer: "It lets you also play the card or ability in a showdown on anyone's turn, when you have Focus and the chain is empty. You can still play it at the normal time in your own Main Phase."
    rules: [cr/806.1.b, cr/806.2, cr/313.1]
  - ask: "What does the Reaction keyword do?"
    also: [reaction keyword, reaction speed, when can i play a reaction, reaction on my own turn, can a reaction start a chain]
    told:
      - can a reaction be played at any time at all, even to start things off on my own turn
    answer: "It gives all the timing of Action, and also lets you play the card or ability while a chain exists, on anyone's turn. You still need priority."
    rules: [cr/813.1.c.1, cr/813.1.b, cr/813.2]
  - ask: "How does Reaction differ from Action?"
    also: [action vs reaction, respond with an action, which spells are instants, spell speeds, fast or slow spell]
    told:
      - some spells say action and others say reaction and we have been treating them the same, which is faster
    answer: "Both work in showdowns, but only a Reaction can be added to an existing chain. An Action needs the chain to be empty."
    rules: [cr/813.1.c.1, cr/806.1.b, cr/309.1.a]
  - ask: "Can a unit with Action or Reaction be played to any battlefield?"
    also: [reaction unit into my attack, where can a flash unit go, reaction unit as a defender, action unit location, play a reaction unit to my battlefield when it is attacked]
    told:
      - my unit has reaction, can I play it into a battlefield I am attacking
    answer: "No. Those keywords change only the timing, so it still goes to your base or a battlefield you control."
    rules: [cr/813.3.a, cr/806.3]
  - ask: "What does Legion do?"
    also: [legion keyword, combo, second card this turn, how to turn on legion, does legion count itself, does the first card have to be a unit, legion when played by another card]
    told:
      - my legion unit is the first thing I play this turn, do I get the bonus, what has to come before it
    answer: "A Legion ability is active if you have played another card this turn. One other card is enough for all of your Legion abilities."
    rules: [cr/812.1.b.1, cr/812.1.c, cr/812.2]
  - ask: "Does a countered card count for Legion?"
    also: [first spell countered is legion on, does the first card have to resolve, negated spell legion, legion finalized]
    same: [does a countered spell count for legion, if my spell is countered does it count for legion]
    answer: "Yes. Legion needs only that you finalized another card this turn, whether or not it resolved."
    rules: [cr/812.1.c, cr/420.4.b]
  - ask: "Do tokens, runes or abilities count for Legion?"
    also: [legion with a token, channeling for legion, legend ability legion, what counts as a card for legion]
    same: [do tokens count for legion, do runes count for legion, do abilities count for legion]
    told:
      - I used my legend and made a token, is that enough to switch on legion
    answer: "No. You must have played a card: tokens and abilities are not cards, and runes are channeled, not played."
    rules: [cr/812.1.c, cr/185, cr/133.5.a.1]
  - ask: "What does Repeat do?"
    also: [repeat keyword, cast a spell twice, replicate, double the effect, when do i pay repeat, do i decide on repeat when playing it or after it resolves, do i pay the whole cost again]
    told:
      - my spell has repeat, do I pay up front or can I see it work and then decide to do it again
    answer: "As you play the spell or ability, you may pay its Repeat cost as an additional cost. If you do, its instructions are carried out one more time when it resolves."
    rules: [cr/820.1.d, cr/820.1.c.1]
  - ask: "Can I pay a Repeat cost more than once?"
    also: [repeat three times, how many times can i repeat, infinite repeat, two repeat costs]
    same: [can i pay repeat more than once, can i pay repeat twice, can i pay repeat multiple times]
    told:
      - I have loads of runes, can I keep paying repeat to get it three or four times
    answer: "No, each Repeat cost can be paid once. With several instances of Repeat, you may pay each for one more execution."
    rules: [cr/820.1.c.3, cr/820.3]
  - ask: "Can I choose different targets with Repeat?"
    also: [repeat same target, repeat different mode, pick second target after the first resolves, repeat new targets]
    same: [can repeat choose a different target, can i choose a different target with repeat]
    told:
      - when I repeat the spell can the second go hit somebody else
    answer: "Yes, and different modes too, or the same ones. You make all the choices as you play it, not after seeing the first execution."
    rules: [cr/820.2.a, cr/820.2]
  - ask: "Does a repeated spell count as two spells?"
    also: [repeat triggers twice, counter a repeated spell, is repeat a copy, respond between repeats]
    told:
      - he paid repeat and I have one counter, does it stop both halves or only one
    answer: "No. It is played once and is a single chain item, so nobody acts between the executions and countering it stops them all."
    rules: [cr/820.3.a, cr/820.1.d, cr/426.1.a]
  - ask: "What does Flow do?"
    also: [flow keyword, flashback, play spell from trash, flow cost, do i pay both costs with flow]
    told:
      - a spell in my discard pile has flow, what do I pay to cast it again and where does it go after
    answer: "You may play the spell from your trash, paying its Flow cost in place of its base cost. It is then banished."
    rules: [cr/829.1.b, cr/829.1.c.1]
  - ask: "Does Flow change when I can play a spell?"
    also: [flow timing, flow as a reaction, flow the same turn, flashback at instant speed]
    told:
      - can I flow a spell out of the trash the same turn I cast it, or at reaction speed
    answer: "No. The spell keeps its usual timing, and nothing makes you wait a turn once it is in your trash."
    rules: [cr/829.1.b.2]
  - ask: "Is a Flow spell banished if it is countered?"
    also: [flow countered, flow twice, flow spell returned to hand, does a flow spell get banished from hand]
    told:
      - my flow spell got countered, does it go back to the trash or get banished
    answer: "Yes, if you played it with Flow: it is banished whenever it would leave the chain, unless its own instructions move it. Played normally from your hand, it goes to the trash."
    rules: [cr/829.1.b.1, cr/157]
  - ask: "What does Vision do?"
    also: [vision keyword, scry 1, peek at top card, vision twice, does vision draw]
    told:
      - my unit has vision, I looked at the top card and don't want it, what can I do with it
    answer: "When the permanent is played, you predict: look at your Main Deck's top card, then leave it or recycle it. Each instance of Vision triggers separately."
    rules: [cr/817.1.b, cr/437.1, cr/817.2]
  - ask: "What does the Empower keyword do?"
    also: [empower cost, how to empower, upgrade my unit, when can i empower, does empower target]
    told:
      - my unit has an empower cost, when can I pay it and what changes
    answer: "Empower is an activated ability: pay its cost to make its source Empowered. It targets nothing and, unless the card says otherwise, is used in your Main Phase with no chain or showdown."
    rules: [cr/827.1.c.1, cr/827.1.b.1, cr/381.1]
  - ask: "Can I use Empower on a card that is already Empowered?"
    also: [activate empower a second time, stack empower, pay empower again, re-empower after disempower]
    told:
      - can I pay the empower cost a second time for more
    answer: "No, unless an effect lets it be Empowered several times. You can use the ability again once it has been disempowered."
    rules: [cr/827.1.c.1, cr/827.1.c.5]
  - ask: "What does the Empowered keyword do?"
    also: [empowered ability, empower vs empowered, does empowered wear off, is empowered permanent, when i become empowered]
    told:
      - I empowered it last turn, does it stay that way or do I pay each turn
    answer: "The text after it is active only while the card is Empowered. The status does not end with the turn: it normally stays until the card is disempowered or leaves the board."
    rules: [cr/828.1.c, cr/443.1, cr/124.1]
  - ask: "What does Show Off do?"
    also: [showoff, behold, reveal a card from hand for a bonus, is show off optional, show off a unit on board]
    told:
      - my card says show off, what do I reveal and do I lose it
    answer: "As you play the card, you may reveal what it asks for from your hand, pick it from friendly objects on the board, or mix the two. Other text on the card then checks whether, or what, you showed off."
    rules: [cr/832.1.c, cr/832.1.c.3, cr/832.1.c.1]
  - ask: "What if the unit I showed off is killed or weakened in response?"
    also: [respond to show off, shown off unit dies, show off might changes, discard the card i showed]
    answer: "It makes no difference. The card uses the information from the moment you showed it off."
    rules: [cr/832.1.d.1, cr/832.1.c.4]
  - ask: "What does Unique do?"
    also: [unique keyword, one copy only, how many copies of a unique card, singleton card, two unique cards in play]
    told:
      - the card says unique, is that one in the deck or one on the table
    answer: "Your deck can hold only one card of that name. Unique does nothing during the game, and it does not apply in sealed or draft."
    rules: [cr/825.3.a, cr/825.4, tr/602.4.a.6.a]
  - ask: "What if a permanent has Vision twice?"
    also: [does vision stack, two instances of vision see two cards, double vision]
    answer: "Each Vision triggers by itself. If you leave the top card where it is and nothing else moves it, the second Vision shows that card again."
    rules: [cr/817.2, cr/817.2.b, cr/817.2.a]
  - ask: "Does \"when I become Empowered\" trigger if it stands behind the Empowered keyword?"
    also: [become empowered trigger, is the empowered ability on in time]
    told:
      - the trigger is only active while empowered, does it catch the moment I empower it
    answer: "Yes. The ability is active in time, and triggers as its source becomes Empowered."
    rules: [cr/828.1.d]
  - ask: "Does Legion count a card that I play afterward?"
    also: [legion retroactive, legion counts itself, order for legion, first card of the turn]
    answer: "Legion text is active only once you have played another card this turn. A play effect that has missed its moment does not trigger later."
    rules: [cr/812.1.c, cr/812.1.b.1, cr/727.1.c.1]
  - ask: "Can my opponent respond between the two executions of a Repeat?"
    also: [repeat is two chain items, is repeat a copy, counter only the repeat, cleanup between repeats]
    answer: "No. Both happen as the one spell resolves."
    rules: [cr/820.1.d, cr/820.1.d.1, cr/158.3]
  - ask: "When do I decide to pay for Repeat?"
    also: [repeat after it resolves, see the result then repeat, repeat later]
    answer: "As you play the spell, before anyone can respond."
    rules: [cr/820.1.c.1, cr/355.1.a, cr/820.2]
  - ask: "Does Empowered wear off?"
    also: [how long does empower last, empowered at end of turn, stay empowered]
    answer: "Only when the card is disempowered or leaves the board."
    rules: [cr/442.2, cr/443.1, cr/124.1]
  - ask: "What can a unit do once I have paid for Accelerate?"
    also: [accelerate attack right away, accelerate to an enemy battlefield, is accelerate reaction speed]
    answer: "It enters ready, so it can take a Standard Move that turn. Accelerate does not change where or when you play it."
    rules: [cr/805.1.b, cr/805.6, cr/355.2.a]
