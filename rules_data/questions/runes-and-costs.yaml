editions: {cr: "1.5", tr: "2026-10-09"}
topic: Runes, Energy, Power and costs
questions:
  - ask: "How do runes work?"
    also: [how do i pay for cards, mana system, resources, what do runes do, lands]
    told:
      - we are new and don't get how to pay for things, when do I turn a rune sideways and when do I put it away
    answer: "Exhaust a basic rune to add 1 Energy, or recycle it to add 1 Power of its domain. You then spend that Energy and Power on costs."
    rules: [cr/164.2, cr/164.2.a, cr/164.2.b]
  - ask: "What is the difference between Energy and Power?"
    also: [energy vs power, generic vs colored mana, what is power, what is energy, two kinds of cost]
    told:
      - what is the difference between the number cost and the colored cost, is power the same as might
    answer: "Energy has no domain, pays the number in a cost and comes from exhausting runes. Power has a domain, pays the symbols in a cost and comes from recycling runes."
    rules: [cr/163, cr/163.1, cr/163.2]
  - ask: "Can one rune pay both Energy and Power?"
    also: [tap and recycle the same rune, double dip a rune, how many runes for 3 energy and 1 power, is the power cost extra runes, can a rune i exhausted for the energy also pay the power of the same card, 2 energy and 1 power with only two runes]
    same: [can i exhaust and recycle the same rune, can i exhaust a rune and then recycle it, can i use the same rune for energy and power]
    told:
      - the card costs 3 and one colored symbol and I have exactly three runes, can I tap one and also send that same one back
      - he used one rune for both parts of the cost, that looks like double dipping
      - how many runes do I need in total for a card with 4 energy and 2 power
    answer: "Yes. Exhaust it for 1 Energy first, then recycle it for 1 Power."
    rules: [cr/164.2, cr/164.2.a, cr/164.2.b]
  - ask: "Can I recycle an exhausted rune for Power?"
    also: [recycle a tapped rune, does a rune need to be ready for power, pay power when tapped out, used runes for power]
    same: [can i recycle an exhausted rune, can i recycle a rune that is exhausted]
    told:
      - all my runes are already sideways, can I still give one up to pay a colored symbol
      - does a rune have to be ready to be recycled
    answer: "Yes. Recycling the rune is the whole cost, so it does not need to be ready."
    rules: [cr/164.2.b, cr/417.1.b]
  - ask: "Does a rune's color matter when paying Energy?"
    also: [any rune for energy, is energy colorless, play a red card with blue runes, do i need matching runes]
    told:
      - my card is blue and only red runes are standing, can they pay the number part
    answer: "No. Energy has no domain, so any rune can supply it. A rune's domain matters for Power."
    rules: [cr/163.1.a, cr/163.2.a.1]
  - ask: "Can I pay a Power cost with Energy or with the wrong domain?"
    also: [wrong color rune for power, exhaust extra runes instead of recycling, convert energy to power, no matching rune, pay energy with power]
    told:
      - I have no rune of the right color, can I tap two others or give up a different color instead
    answer: "No. A domain symbol needs Power of that domain or universal Power, and Energy and Power never stand in for each other."
    rules: [cr/163.2, cr/163.2.b, cr/163.1]
  - ask: "Where does a rune go when I recycle it?"
    also: [is a recycled rune gone forever, do i get runes back, do runes go to the trash, sacrifice a rune, lose runes when paying power, when do recycled runes come back, do i have fewer runes next turn after paying power]
    told:
      - after paying a colored symbol is that rune lost for good, which pile does it go to, will I see it again
    answer: "To the bottom of your Rune Deck, from where you can channel it again later."
    rules: [cr/161.2.b, cr/417.1, cr/315.3.b, cr/417.1.b]
  - ask: "What is the Rune Pool?"
    also: [mana pool, where does energy go when i add it, is the rune pool my runes, tracking floating resources]
    told:
      - where does energy sit after I tap a rune and before I spend it
    answer: "It is the Energy and Power you have added but not yet spent, and you pay costs out of it. It is not the rune cards themselves."
    rules: [cr/166, cr/166.2, cr/166.3]
  - ask: "Can I float Energy and spend it later in the turn?"
    also: [floating mana, tap a rune before recycling and save the energy, does energy last through combat, exhaust runes without spending, keep energy added by a trigger, use added energy after the showdown, what happens to energy i do not spend right away, exhausted more runes than i needed, does floating power last through a showdown, exhaust runes then ready them for more energy]
    told:
      - I tapped a rune before recycling it and didn't need the energy yet, can I use it later this turn after a fight
      - can I exhaust all my runes, float the energy, ready them with an effect and tap again
    answer: "Yes. It stays in your Rune Pool through chains, showdowns and combats, until the next time a Main Phase starts or a turn ends."
    rules: [cr/167, cr/166.3, cr/166.1]
  - ask: "Does unspent Energy or Power carry over to the next turn?"
    also: [when does the rune pool empty, bank mana, leftover energy, save power for next turn, mana burn]
    same: [does energy carry over to the next turn, does power carry over to the next turn, does unspent energy carry over, does energy carry over between turns]
    told:
      - I had energy left over when I passed, is it still there next turn
      - does floating power last into my opponent's turn
    answer: "No. Every Rune Pool empties as each Main Phase starts and as each turn ends, with no other penalty. Runes that you left ready can still be used later."
    rules: [cr/167, cr/167.1, cr/317.2.d]
  - ask: "Can I use my runes on my opponent's turn?"
    also: [hold up mana, leave runes open, pay for a reaction on their turn, tap runes in response, do i need to leave runes ready to play reactions, can i recycle runes during their turn, pay for a reaction with runes left ready, recycle on their turn]
    same: [can i exhaust runes on my opponent's turn, can i use runes on my opponent's turn, can i recycle runes on my opponent's turn]
    told:
      - I want to play a trick on their turn, do I need to have left runes standing, can I tap them then
      - can I recycle exhausted runes on the opponent's turn to pay power
    answer: "Yes. Both rune abilities are Reactions, so you can use them whenever you have priority or have to pay a cost. Only a ready rune can be exhausted for Energy."
    rules: [cr/164.2, cr/430.3, cr/164.2.a]
  - ask: "Do runes stay on the board from turn to turn?"
    also: [do i keep my runes, do runes build up, are exhausted runes discarded, do runes reset each turn]
    told:
      - do the runes I used go away at end of turn or do they pile up over the game
    answer: "Yes. A rune stays until it is recycled or an effect removes it, and you ready your runes in each of your Awaken Phases."
    rules: [cr/161.1.a, cr/315.1.b]
  - ask: "What is the most runes I can have on the board?"
    also: [max runes, mana cap, rune limit, can i have more than 10 runes, how many runes can be in play at once]
    told:
      - is there a limit to how many runes I can have out
    answer: "No rule sets a cap, but your Rune Deck has only 12, so that is normally the most you can have."
    rules: [cr/161.2.a, cr/315.3.b.1]
  - ask: "What if I can't pay a cost?"
    also: [not enough runes, can i pay part of a cost, nothing to sacrifice, cost is impossible, discard cost with an empty hand]
    told:
      - I can only afford part of the cost, can I pay what I have
    answer: "You do not get the effect it pays for. Doing as much as you can applies to effects, and never to costs."
    rules: [cr/203.3, cr/203]
  - ask: "Does a cost count as paid if an effect replaces it?"
    also: [unit killed as a cost gets saved, sacrifice replaced, replacement effect on a cost, prevented death still pays, save the unit that i sacrifice, kill cost with a death replacement]
    told:
      - I sacrificed a unit as a cost and my gear saved it, is the spell still paid for
    answer: "Yes. The cost is paid even when a replacement effect changes what actually happens."
    rules: [cr/203.2]
  - ask: "Does a discount change what a card \"costs\" for other effects?"
    also: [printed cost or paid cost, mana value with cost reduction, do additional costs count toward cost, cost of a card played for free, costs 5 or more check, reduced cost spell triggers costs 5 or more, does repeat raise the spell's cost, cost of a hidden card for effects, does repeat raise the cost for effects, is a free card cost 0, cost 5 or more with a reduction]
    told:
      - my card cares about spells that cost 5 or more and I got one cheaper, which cost counts
      - for effects that check a card's cost do I count repeat, accelerate or discounts
    answer: "No. Effects that check a card's cost use the printed cost, or the copied cost if it is a copy, whatever was really paid."
    rules: [cr/206, cr/206.1]
  - ask: "What is the difference between a base cost and an additional cost?"
    also: [what is base cost, extra cost meaning, types of costs, kicker]
    answer: "The base cost is the one in a card's upper left corner, or before the colon in an activated ability. An additional cost says \"as an additional cost\" and is paid on top of that as you play it."
    rules: [cr/204.1, cr/204.2, cr/204.2.a]
  - ask: "When do I pay a cost written as \"do X to do Y\"?"
    also: [cost within instructions, pay on resolution or up front, you may pay to, cost inside a spell's text]
    told:
      - the spell says discard a card to do something, do I pay that when I cast it or when it resolves
    answer: "Normally as the spell or ability resolves. If it is the first part of a triggered ability's effect, you pay it as you finalize the ability on the chain instead."
    rules: [cr/204.3.a, cr/204.1.c]
  - ask: "Is \"you may pay. If you do\" a cost?"
    also: [if you do wording, pay to vs if you do, optional payment in an effect, is every payment a cost]
    answer: "No. That payment is an ordinary instruction, and the \"if you do\" part happens only if you really made it and it was not replaced."
    rules: [cr/205]
  - ask: "How does an effect that makes me pay to take an action work?"
    also: [applied cost, movement tax, must pay to move, can i respond to a tax]
    told:
      - their card makes me pay to move units there, how does that work
    answer: "That is an applied cost, which you pay as you take the action, with no chain and no responses. If you do not pay, you cannot take the action, and a Standard Move is undone along with its exhausting. The cost falls on whoever performs the action, which is you when your spell moves an enemy unit."
    rules: [cr/204.4.b, cr/204.4.c, cr/204.4]
  - ask: "Can I recycle a rune without spending the Power right away?"
    also: [float power, recycle a rune for no reason, cycle runes to fix colors, recycle runes voluntarily]
    told:
      - can I send a rune back with nothing to pay for, just to dig for my other color
    answer: "Yes, whenever you have priority. The Power waits in your Rune Pool and is lost if you have not spent it when the pool empties."
    rules: [cr/164.2.b, cr/166.1, cr/167]
  - ask: "Do I pay both the number and the symbols in a cost?"
    also: [energy plus power, how many runes for a card, is power extra, cost 3 and one symbol]
    told:
      - a card shows a 4 and two colored icons, do I need four runes or six
    answer: "Yes. The number is Energy and the symbols are Power. One rune can give one of each."
    rules: [cr/357.1, cr/131.2.a, cr/131.3.a, cr/164.2]
  - ask: "Do I get recycled runes back?"
    also: [lose runes permanently, recycled rune next turn, channel extra to catch up]
    answer: "They go under your Rune Deck, and return only as you channel them, normally two a turn."
    rules: [cr/417.1.b, cr/161.2.b, cr/315.3.b]
  - ask: "Can I use runes on the turn I channel them?"
    also: [do runes enter ready, new runes untapped, first turn runes]
    answer: "Yes. Runes are channeled ready, unless an effect says otherwise."
    rules: [cr/431.2.a, cr/164.2.a]
  - ask: "Can I choose which runes I channel, or channel fewer?"
    also: [pick rune colors, skip channeling, is channeling optional, order the rune deck]
    answer: "No. You take them from the top of your shuffled Rune Deck, normally two."
    rules: [cr/431.1, cr/315.3.b, cr/108.5.d]
  - ask: "Can Power pay an Energy cost?"
    also: [recycle for energy, seal pays the number, power instead of energy, convert power]
    answer: "No. The number takes Energy, and the symbols take Power."
    rules: [cr/163.1, cr/163.2]
  - ask: "Does gear that adds Power spare me from recycling a rune?"
    also: [how do seals work, add power without a rune, seal for hide or deflect]
    answer: "Yes. Power in your Rune Pool pays a Power cost wherever it came from, if its domain fits."
    rules: [cr/166.1, cr/163.2, cr/430.1]
  - ask: "Does my Rune Pool empty after a chain, showdown or combat?"
    also: [floating lost in combat, lose energy between spells, mana burn]
    answer: "No. It empties only as the Main Phase starts and as the turn ends."
    rules: [cr/167, cr/167.1]
