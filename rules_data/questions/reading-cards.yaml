editions: {cr: "1.5", tr: "2026-10-09"}
topic: Golden rules and reading cards
questions:
  - ask: "What happens when a card contradicts the rules?"
    also: [golden rule, card vs rulebook, does card text override the rules, my card says something different from the rulebook, does the card beat the rulebook, which wins the card text or the rules, card text versus the rulebook]
    told:
      - my card lets me do something the rulebook says I can't, which do we follow
    answer: "The card wins. Where its text fundamentally conflicts with a rule, do what the card says."
    rules: [cr/002]
  - ask: "What if one card says I can and another says I can't?"
    also: [can't beats can, two cards contradict each other, cant vs can, which effect wins when one allows and one forbids, conflicting card effects]
    told:
      - my card says I may and his says I can't, who wins
    answer: "The \"can't\" wins. An effect that forbids something overrides an effect that permits the same thing."
    rules: [cr/054.1, cr/054.2]
  - ask: "What if I can only do part of what a card says?"
    also: [do as much as you can, partial resolution, discard 2 with only one card in hand, impossible instruction, effect can't be fully completed]
    told:
      - I can't carry out all of what the spell says, do I do the bit I can or nothing
    answer: "Carry out as much as possible and skip the rest; if none of it is possible, the card still resolves and does nothing. This applies to effects only: you still have to pay the costs and choose legal targets to play it."
    rules: [cr/055, cr/055.1, cr/355.8]
  - ask: "Do runes, legends and battlefields count as cards for card effects?"
    also: [what does card mean in an effect, is a rune a card, is my legend a card, does recycling a rune count as recycling a card, silver rule, does channeling a rune count as playing a card]
    told:
      - my ability triggers on recycling or playing a card, do runes count
    answer: "No. In card text, \"card\" means a Main Deck card. The rulebook itself does call runes, legends and battlefields cards."
    rules: [cr/052, cr/051]
  - ask: "What do \"I\", \"me\", \"this\" and \"here\" mean on a card?"
    also: [who is me on a card, does i mean the player or the unit, first person card text, card refers to its own name, what does this refer to]
    told:
      - the card talks in first person, is I the unit or me the player
    answer: "They are how a card talks about itself: \"I\" and \"me\" on units and legends, \"this\" on gear and spells, and \"here\" on battlefields. On a unit or gear, \"here\" means its location."
    rules: [cr/053, cr/053.1, cr/359.3.f.1]
  - ask: "What are the six domains and their colors?"
    also: [what is a domain, colors in riftbound, fury calm mind body chaos order, what color is chaos, factions list, what do r g b o p y stand for]
    told:
      - what are the colors called
    answer: "Fury is red [R], Calm is green [G], Mind is blue [B], Body is orange [O], Chaos is purple [P] and Order is yellow [Y]. Most cards show one or more of these domains in the lower right corner."
    rules: [cr/134.2, cr/134.1]
  - ask: "How do I read a card's cost?"
    also: [number in the top left corner, symbols under the cost, mana cost, what are the little colored pips, how much does this card cost, do i pay both the number and the symbols, what do the icons below the number cost]
    told:
      - there is a number in the corner and little colored icons under it, what do I have to pay
    answer: "The number in the upper left corner is the Energy cost, and any symbols running down from it are the Power cost. You pay both."
    rules: [cr/131.1, cr/131.2.a, cr/131.3.a]
  - ask: "What does the rainbow symbol mean?"
    also: [rainbow rune cost, wild power, "what is [a]", any color power, multicolor swirl icon]
    told:
      - the cost shows a multicolored swirl, which rune do I need
    answer: "The rainbow symbol, written [A], is one Power of any domain. Any Power pays it as a cost, and an [A] added to your Rune Pool can pay a Power cost of any domain."
    rules: [cr/135.2.e.5, cr/135.2.e.5.a, cr/135.2.e.5.b]
  - ask: "Which Power pays the cost on a card with two domains?"
    also: ["what is [c]", hybrid cost, split color power symbol, do i need both colors to pay for a signature spell, dual color pip]
    told:
      - my card has two colors and a split symbol in the cost, do I need one of each
    answer: "Either of its domains pays each [C], which stands for one Power of the card's own domain. On a card with no domain, any Power pays it."
    rules: [cr/135.2.e.6.c, cr/135.2.e.6, cr/135.2.e.6.b]
  - ask: "What does the symbol of a card turning sideways mean?"
    also: [tap symbol, "what is [e]", exhaust icon, "what is [t] in old rules", sideways arrow before the colon]
    told:
      - there is a little turning arrow icon before the colon, what is that
    answer: "It is the exhaust symbol, written [E]: you exhaust that card as a cost. Older rules wrote it as [T]."
    rules: [cr/135.2.e.2]
  - ask: "What does the arrow after a keyword mean?"
    also: ["what is [>]", pointed keyword box, chevron symbol on card, keyword pointing at an ability]
    answer: "The [>] symbol ties the keyword to the text that follows it. Depending on the keyword, that text needs a condition met to be active, is the effect of a trigger, or gains a timing permission."
    rules: [cr/135.2.e.7, cr/135.2.e.7.b]
  - ask: "Does reminder text change how a card works?"
    also: [italic text in parentheses, my copy has no reminder text, reminder text is different from the rules, text in brackets on a card]
    told:
      - my copy has no explanation in brackets and his does, do they work differently
    answer: "No. Reminder text only summarizes the rules, so the card works the same whether it is there, missing or worded differently."
    rules: [cr/135.2.d.3, cr/135.2.d.2]
  - ask: "Do a card's art and flavor text matter in the game?"
    also: [quote at the bottom of the card, champion shown in the artwork, does alt art play differently, lore text]
    answer: "No. Neither has any effect on play, and a character who is pictured or quoted does not give the card a tag."
    rules: [cr/138.1, cr/139.1]
  - ask: "What do tags do?"
    also: [creature types, tribes, region on a card, what is a champion tag, subtypes]
    told:
      - does the region or creature type on a card do anything
    answer: "Nothing by themselves: tags are labels that rules and effects can look for. Champion tags are the ones that link a Legend with its champion units and Signature cards."
    rules: [cr/133.8.a, cr/133.8.b, cr/143.1]
  - ask: "What is a permanent?"
    also: [which cards are permanents, is a rune a permanent, is my legend a permanent, are battlefields permanents, cards that stay in play]
    told:
      - does my legend or a rune count as a permanent
    answer: "A permanent is a unit or gear on the board. Spells, runes, legends and battlefields are not permanents."
    rules: [cr/133.4.a.2, cr/133.4.a.1, cr/161.1.a]
  - ask: "Does \"a unit\" in card text include units in my hand or trash?"
    also: [does a unit mean on the board, can i pick a unit in the graveyard, which zone does an effect look at, unit vs unit card, does a unit include base, does an effect reach my champion in the champion zone, units you control includes hand or champion zone, do facedown units count as units]
    told:
      - the effect says a unit, can it be one in my hand, trash or champion zone
    answer: "No. Unless the effect states or implies another zone, it means a unit on the board, whether in a base or at a battlefield. In the same way, \"a spell\" means one on the chain."
    rules: [cr/133.3.a, cr/141.1.b.2]
  - ask: "How much of a card's text does an \"if\" apply to?"
    also: [if condition then two effects, does the if cover the then part, conditional clause scope, do i still do the second half if the condition is false]
    told:
      - the if at the start of the sentence is false, do I still do the part after then
    answer: "A condition covers all the instructions that follow it in the same sentence. It does not reach back to instructions that come before it."
    rules: [cr/135.2.b.5.b]
  - ask: "What is the difference between a card's owner and its controller?"
    also: [owner vs controller, who owns a stolen unit, who owns a borrowed deck, what does you control mean]
    told:
      - I took his unit, am I the owner now or only the controller
    answer: "The owner is the player who brought the card into the game, even in a borrowed deck. The controller makes its decisions, and is whoever played, hid or created it unless an effect changes that."
    rules: [cr/127.1, cr/191.2]
  - ask: "What is a game object?"
    also: [game object definition, what counts as an object, are abilities objects, are counters game objects]
    answer: "Any game piece that can produce effects or make actions possible. Cards, runes, legends, battlefields, tokens, counters and abilities on the chain all count."
    rules: [cr/120, cr/123]
  - ask: "How does a card with two types work?"
    also: [unit that is also gear, artifact creature, does kill all gear hit a gear unit, can a gear unit move, multiple card types, is it both a unit and a gear, does it die to gear removal]
    told:
      - this card is both gear and unit, which removal works on it and can it fight
    answer: "It has the properties of both types, and effects on either type can reach it. Anything that is a unit has Might, enters exhausted and can move to and stay at battlefields, even if it is also gear."
    rules: [cr/178.1, cr/178.1.a.1, cr/178.3]
  - ask: "What are the card types?"
    also: [kinds of cards, types of cards in riftbound, unit gear spell, which cards go in which deck]
    answer: "Units, gear and spells go in the Main Deck, and runes go in the Rune Deck. Legends and battlefields are never shuffled in and start the game on the board."
    rules: [cr/133.4, cr/133.5, cr/133.6]
