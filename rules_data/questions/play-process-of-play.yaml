editions: {cr: "1.5", tr: "2026-10-09"}
topic: Playing cards and paying for them
questions:
  - ask: "What are the steps of playing a card?"
    also: [how do i play a card, how to cast a spell, casting steps, do i pay first or pick targets first, order of playing a card]
    told:
      - do I pay first or say my targets first when casting something
    answer: "Put the card on the chain, make its choices, work out the total cost, pay it, check that the play is legal, and finalize it. A unit or gear then enters the board at once, while a spell waits on the chain for Reactions."
    rules: [cr/354, cr/357, cr/359]
  - ask: "Where can I play a unit?"
    also: [can i play units straight to a battlefield, do units have to go to base first, where do i summon creatures, unit placement, can i drop a unit on a battlefield i hold, play from hand directly onto a battlefield i hold, must a unit start in base and move, play my champion to a battlefield, play a unit to a battlefield i conquered this turn, play straight to a battlefield i hold, deploy a unit directly to my battlefield]
    told:
      - I hold a battlefield, can a new unit from my hand go right there or must everything start at home and walk
      - can I play units directly to a battlefield I conquered earlier this turn
    answer: "To your base or to a battlefield you control. Any other location needs an effect that allows it."
    rules: [cr/355.2.a, cr/355.2.b]
  - ask: "Can I play a unit to an empty or enemy battlefield?"
    also: [play unit to open battlefield, summon onto uncontrolled battlefield, can i play a unit into my own attack, deploy directly to opponents battlefield, cast a unit where nobody is]
    same: [can i play a unit to an empty battlefield, can i play a unit to an enemy battlefield, can i play a unit to an open battlefield, can i play a unit to a battlefield i don't control]
    told:
      - can I put a unit from hand straight onto a battlefield nobody has, or on theirs, to take it
    answer: "No, not unless an effect such as Ambush gives you permission. You must already control a battlefield to play a unit there, and merely attacking it does not give you control."
    rules: [cr/355.2.a, cr/355.2.b, cr/190.4.b]
  - ask: "Which zones can I play cards from?"
    also: [can i play cards from my trash, cast from graveyard, can i play from banishment, play from hand only, where can cards be cast from]
    told:
      - can I cast things out of my discard pile
    answer: "Your hand and your Champion Zone. Playing a card from anywhere else, such as your trash, takes an effect or keyword that allows it."
    rules: [cr/420.1.a, cr/420.3]
  - ask: "When do I choose the mode of a \"choose one\" spell?"
    also: [modal spells, pick mode on cast or on resolution, choose one timing, can i change the option after they respond, bullet point choices]
    told:
      - the spell has a list of options, do I have to say which before they answer
    answer: "As you play it, before you pay and before anyone can react. You cannot switch modes later unless an effect lets you."
    rules: [cr/355.3, cr/355.15]
  - ask: "When do I choose where a move spell sends a unit?"
    also: [move spell destination, do i have to say where im moving it, pick destination on resolution, can i move a unit to where it already is, declare location for move effect, do i announce the destination before they respond, is the destination declared on cast, can i change where it goes after a reaction, move a unit to where it already is]
    told:
      - do I have to say where I'm sending the unit when I cast it, or can I decide after they respond
    answer: "As you play the spell or ability, before any Reactions. The destination must be somewhere the unit is allowed to be, other than where it is now."
    rules: [cr/355.4, cr/355.4.a]
  - ask: "How do I work out a card's total cost?"
    also: [order of cost increases and reductions, cost calculation, tax and discount together, do discounts apply before extra costs, how much does my card actually cost]
    told:
      - one thing makes my spell cheaper and another makes it dearer, how do I work out the price
    answer: "Start with the base cost and anything that replaces or ignores it, then add additional costs, then increases, then discounts. Effects that change the total as a whole come last."
    rules: [cr/356, cr/356.1, cr/356.4]
  - ask: "What does \"ignoring its cost\" mean?"
    also: [play for free, without paying its mana cost, do i still pay power if i ignore energy cost, free card still pay accelerate, do i pay deflect on a free spell]
    told:
      - it says play it ignoring its cost, is it totally free including colored symbols and taxes
    answer: "The card's base Energy and Power costs become zero, or just one of them if the effect names only that one. Additional costs and cost increases still apply, unless the effect ignores \"any and all costs.\""
    rules: [cr/356.1.b, cr/356.1.b.3, cr/356.5.a]
  - ask: "Do I have to pay an additional cost?"
    also: [as an additional cost, is the extra cost optional, kicker, can i play it with nothing to sacrifice, when do i decide to pay extra]
    told:
      - the card wants me to kill a unit or discard as an additional cost and I have none, can I play it without
      - is an additional cost optional, and when do I have to decide on it
    answer: "Yes, unless it says \"may\": if you cannot pay a mandatory additional cost, you cannot play the card. For an optional one, you decide while making the card's choices and pay it with the rest of the cost."
    rules: [cr/356.2.a.1, cr/356.2.b.1, cr/355.1.a]
  - ask: "Can discounts reduce a cost to zero?"
    also: [can a card cost 0, negative cost, do cost reductions stack, cost less than zero, reduce to free]
    told:
      - I have enough reductions to make it free, can it go to nothing or below
    answer: "Yes, discounts add up and can take an Energy or Power cost to 0, but never below it. A discount with a stated minimum cannot itself go under that minimum."
    rules: [cr/356.6, cr/356.4, cr/356.4.e]
  - ask: "How does a discount with a minimum combine with other discounts?"
    also: [to a minimum of 1, order of cost reducers, can i get under the minimum cost, two discounts which first, cost floor]
    told:
      - one reducer stops at 1 and another has no floor, can I get it down to zero
    answer: "The minimum limits only the discount that states it. You can apply that discount first, then use another one to take the cost lower."
    rules: [cr/356.4.e, cr/356.4.d.1]
  - ask: "Does an additional cost count as paid if a discount made it free?"
    also: [if you paid the additional cost but it was reduced, do discounts reduce additional costs, free kicker still counts, extra cost reduced to 0, discount on accelerate or repeat]
    told:
      - the optional extra got reduced to nothing, do I still get the bonus for paying it
    answer: "Yes. Discounts can reduce additional costs, and an optional one counts as paid once you chose to pay it, even if it came to 0."
    rules: [cr/356.4.f.1, cr/356.4.f]
  - ask: "Can my opponent respond to me paying a cost?"
    also: [react to a sacrifice, kill the unit before i pay with it, respond to costs, interrupt while casting, can they stop me paying, respond to spending xp or a buff, does a discard or sacrifice cost use the chain]
    told:
      - I sacrifice a unit to cast my spell and he wants to kill that unit first so I can't pay, can he
      - can anyone react while I am paying costs
    answer: "No. Nobody gets priority while a card or ability is being played, so the costs are already paid by the first chance to react."
    rules: [cr/337.4, cr/357, cr/359.3.c]
  - ask: "What happens if I start playing a card and it turns out to be illegal?"
    also: [cant afford the card i played, illegal play rewind, played a card at the wrong time, not enough runes after announcing, undo a misplay]
    told:
      - I put a card down and then realised I'm a rune short, does it go back in my hand
    answer: "The play is canceled and everything done for it is undone, as though it had never happened. At a tournament, call a judge rather than rewinding it yourselves."
    rules: [cr/358.5, cr/445.2.a]
  - ask: "When does \"when you play a spell\" trigger?"
    also: [on cast triggers, does it trigger before or after the spell resolves, when is a card considered played, prowess timing, spell played trigger order, does the might bonus come before the spell's damage, trigger on playing a spell in response, does it get plus might before the spell resolves, does the bonus arrive before the spell's effect, unit killed by the spell does it still trigger, is a spell played when cast or when resolved]
    told:
      - my unit grows when I play a spell, does it get that as I cast or only after the spell is done
      - does a when you play a spell trigger go on the chain above the spell or wait until it has resolved
    answer: "After the spell has resolved, not when it goes on the chain. A spell that never resolves does not trigger it."
    rules: [cr/420.4.a, cr/420.4.a.1, cr/350.1]
  - ask: "Does a countered card count as played?"
    also: [countered spell still triggers, legion after counterspell, does a negated spell count for cards played this turn, when you play a spell but it got countered, countered cast trigger, does my unit get its bonus if the spell is countered, second card played if the first was countered, second card this turn if the first was countered, does a countered spell trigger my unit]
    told:
      - my spell was countered, does my unit that cares about me playing spells still get its bonus
    answer: "Not for triggers: abilities that trigger on playing a card do not trigger. It does count for non-triggered checks such as Legion, which ask only whether the card was finalized."
    rules: [cr/420.4.a.1, cr/420.4.b, cr/426.1.b]
  - ask: "Do I pay for a card that an effect tells me to play?"
    also: [is it free when a card says play it, play from trash do i pay, cheat a unit into play cost, play a card through another card, effect says play a unit, does play a card mean for free]
    told:
      - the effect says I may play a card from my trash or deck and doesn't mention cost, is it free
    answer: "Yes, unless the effect says to ignore or change the cost. Every normal step of playing applies except where the effect says otherwise."
    rules: [cr/420.3.b, cr/420.3.b.1, cr/356.1.b]
  - ask: "What happens when a resolving spell tells me to play another card?"
    also: [play a card during resolution, spell that plays a unit timing, does the new card resolve right away, nested cast, finish the spell first or play the card, when does the unit from the effect enter, can the card played by an effect be countered, order of several cards played by one effect]
    told:
      - my spell lets me play another card, does that happen in the middle or after the spell finishes
    answer: "The new card goes on the chain as a pending item and waits while you finish resolving the first effect. Then you make its choices, pay for it and finalize it."
    rules: [cr/354.3, cr/354.2, cr/420.3.b]
  - ask: "What does playing a card \"for\" a different cost mean?"
    also: [alternative cost, play me for 3, alternate cost plus additional costs, do i pay the printed cost too, discount on an alternate cost]
    told:
      - the card lets me play it for a different price, do I pay that instead of the printed one or on top
    answer: "The stated cost replaces the card's base Energy and Power costs. Additional costs, increases and discounts then apply as usual."
    rules: [cr/356.1.a, cr/356.2, cr/356.4]
  - ask: "When is a \"costs less for each\" discount counted?"
    also: [cost locked in, variable discount, count changes while paying, costs 1 less for each card in trash, does sacrificing change the discount]
    told:
      - it costs less for each card in my trash and paying changes the number, when do I count
    answer: "Once, when you work out the total cost. Anything that changes the count afterward, including paying for the card, does not change the price."
    rules: [cr/356.4.g]
  - ask: "Can I kill my spell's own target to pay its cost?"
    also: [sacrifice the unit im targeting, same unit as cost and target, pay with the target, target it then sac it, cost makes my target illegal]
    told:
      - can the unit I sacrifice for the cost also be the one the spell is aimed at
    answer: "No, not if you have another way to make the choices and pay. You may not choose or pay in a way that is certain to make the play illegal, unless you have no alternative."
    rules: [cr/357.3, cr/355.16]
  - ask: "How is \"as you play me\" different from \"when you play me\"?"
    also: [as vs when, can i respond to as you play me, as i am played timing, is as you play a trigger, as you play choice]
    told:
      - one card says as you play me and another says when you play me, can either be answered
    answer: "An \"as you play me\" choice or action happens while you are playing the card, so nobody can react to it. \"When you play me\" is a trigger that goes on the chain after the unit has entered."
    rules: [cr/355.1, cr/383.4.a.2]
  - ask: "What if an effect plays a unit somewhere it is not allowed to be played?"
    also: [can only be played to base but effect says battlefield, conflicting play locations, play restriction vs requirement, forced play location, fails to finalize]
    told:
      - one effect says to play the unit here and another says it can't be played here, what happens
    answer: "A restriction beats an instruction, so the unit fails to be played if no location satisfies it. If two effects merely require different locations, you choose which to follow."
    rules: [cr/355.17.b, cr/355.17.a]
  - ask: "Does a discount on Energy also lower a Power cost?"
    also: [can a discount reduce the power cost, costs less do i still recycle runes, energy cost reduced to zero still pay power]
    told:
      - my card costs 2 less, does that knock off the colored symbols too
    answer: "No. A discount lowers only the cost that it names, so Power is reduced only by a discount that names Power."
    rules: [cr/356.4.b, cr/356.4.c.1, cr/356.6]
  - ask: "What if an effect tells me to play a card and none fits?"
    also: [no eligible card to play, reveal and find no unit, nothing in the trash to play]
    told:
      - the spell has me play a unit from the top cards and there isn't one, does the rest still happen
    answer: "You play nothing, and the effect goes on resolving."
    rules: [cr/420.3.c]
