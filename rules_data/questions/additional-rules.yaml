editions: {cr: "1.5", tr: "2026-10-09"}
topic: Keywords in general and special terms
questions:
  - ask: "What is a keyword?"
    also: [highlighted words on cards, what do keyword colors mean, list of keywords, keyword abilities, how many keywords can a card have]
    told:
      - some words on my cards have a colored box behind them, what are those
    answer: "A keyword is a highlighted term that stands for a longer ability or effect, and a card can have any number. The color of the highlight makes no difference to play."
    rules: [cr/801, cr/801.2.a, cr/802]
  - ask: "Which keywords stack?"
    also: [same keyword twice, duplicate keywords, multiple instances, redundant keywords, gain a keyword it already has]
    told:
      - my unit already has the keyword printed and a spell gives it the same one again, do they add up or is the second wasted
    answer: "Assault, Shield, Deflect, Hunt and Disarm add their values, while each instance of Deathknell, Vision, Weaponmaster, Repeat, Equip, Empower or Show Off works separately. Extra instances of Accelerate, Ambush, Backline, Deploy, Ganking, Hidden, Quick-Draw, Tank or Temporary add nothing."
    rules: [cr/801.3.a.1, cr/807.2, cr/808.2]
  - ask: "How long does a granted keyword last?"
    also: [give a keyword no duration, is a gained keyword permanent, lose keyword how long, does granted ability wear off]
    told:
      - a spell gave my unit a keyword and doesn't say for how long, does it still have it next turn
    answer: "For as long as the effect says. If it gives no duration, the keyword lasts while the object stays on the board, or in the non-board zone it is in."
    rules: [cr/801.3.a.3, cr/801.3.a.2, cr/801.3.b.2]
  - ask: "What does inactive text mean?"
    also: [inactive, turned off ability, disabled text, does it still have the keyword when inactive, blanked rules text]
    told:
      - what does it mean that the text on a card is switched off
    answer: "Inactive text does not apply or trigger and cannot be activated. It is still on the card, so effects that look for a keyword can see it."
    rules: [cr/721.2, cr/722.1]
  - ask: "What is a dependent keyword?"
    also: [conditional keyword, arrow after keyword, ability that needs a condition, two keywords before one ability]
    told:
      - there is a word with an arrow before the ability, is it always on
    answer: "It is a keyword, such as Legion, Level or Empowered, that stands for a condition, and the ability after it is active only while that condition is met. An ability behind several of them needs every condition met."
    rules: [cr/727.1.b, cr/727.1, cr/727.1.b.3]
  - ask: "Does an ability on the chain still resolve if its Level or Empowered condition ends?"
    also: [disempower in response, lose xp after activating, condition stops being true on the chain, turn off ability in response, spend xp in response to a level trigger]
    told:
      - I activated the ability and they turned off its condition before it resolved, do I still get the effect
    answer: "Yes. Once a triggered or activated ability has been added to the chain, it carries on even if its text becomes inactive."
    rules: [cr/727.1.c.1.b, cr/727.1.c.3.a]
  - ask: "How do extra turns work?"
    also: [take another turn, additional turn, time walk, does an extra turn skip someone, do i score on an extra turn]
    told:
      - I played the card that lets me take another turn after this one, do I ready, channel and draw like normal, and who goes after
    answer: "An additional turn is a full turn inserted right after the current one. Turn order does not change, so play then picks up with whoever was due next."
    rules: [cr/735, cr/737]
  - ask: "In what order are several extra turns taken?"
    also: [two extra turns, both players get an extra turn, do additional turns stack, extra turn queue]
    told:
      - we both got an extra turn at about the same time, whose comes first
    answer: "Each is inserted directly after the current turn as its effect happens, so the one created last is taken first."
    rules: [cr/738, cr/735]
  - ask: "What do \"friendly\" and \"enemy\" mean?"
    also: [friendly unit meaning, enemy unit meaning, is a stolen unit friendly, allied units, is a unit friendly to itself]
    told:
      - the card says friendly unit, does that cover one I stole or only the ones from my own deck
    answer: "Objects are friendly when the same player, or two teammates, control them. They are enemies when their controllers are opponents, whoever owns the cards."
    rules: [cr/740.1.a, cr/740.1.b]
  - ask: "When is a unit alone?"
    also: [alone meaning, attacking alone, defending alone, do enemies count for alone, solo unit]
    told:
      - my guy is the only one of mine there but they have three, does he count as being alone
    answer: "When no other friendly unit is at its location. Enemy units there do not matter."
    rules: [cr/740.2.a]
  - ask: "What does \"one on one\" mean?"
    also: [1 on 1, one v one combat condition, single unit each side, dueling units]
    told:
      - my card wants a one on one fight, does it count if I have two there
    answer: "A unit is one on one when it and an enemy unit share a location and neither has another friendly unit there."
    rules: [cr/740.2.b, cr/740.2.a]
  - ask: "When is a unit \"in combat\"?"
    also: [in combat meaning, does an empty battlefield showdown count as combat for units, die in combat, are base units in combat]
    told:
      - my card affects units in combat, does that include the ones at home or at the other battlefield
    answer: "When it is at the battlefield where a combat is under way and is an attacker or a defender. A non-combat showdown does not count."
    rules: [cr/740.2.c]
  - ask: "What counts as a tie in combat?"
    also: [tie meaning on a card, combat ends in a tie, is it a tie if both die, tied fight]
    told:
      - the card cares about a combat ending in a tie, we both lost everything, is that what it means
    answer: "It is a tie when both players still have units at the battlefield at the point in the Combat Cleanup when attackers would be recalled. Everyone dying is not a tie."
    rules: [cr/740.3.a, cr/468.1.a.2]
  - ask: "What can I change when I make new choices for a spell?"
    also: [redirect a spell, change targets, make new choices, steal a spell and pick new targets, can i keep the same target]
    told:
      - I took over their spell, can I point it at something else and change the mode they picked
    answer: "You remake all of its targets, modes, destinations and play locations, and may pick the same ones again, but every choice must be legal. Optional additional costs and \"as you play this\" choices stay as they were."
    rules: [cr/752.1, cr/753, cr/752.2]
  - ask: "Do I pay Deflect when I redirect a spell?"
    also: [new target has deflect, retarget extra cost, ward on changed target, do choose triggers fire on redirect]
    told:
      - I redirected his spell onto his own deflect unit, do I owe the tax
    answer: "No. Costs to play the spell that arise from new choices are ignored, though abilities that trigger on being chosen do trigger."
    rules: [cr/755, cr/754]
  - ask: "What does \"can't be chosen\" protect against?"
    also: [untargetable, hexproof, does aoe hit a unit that can't be chosen, shroud vs board wipe, can't be targeted combat damage]
    told:
      - their unit says it can't be chosen by enemy spells, is it immune to everything or can a sweeper or a fight still kill it
    answer: "It stops the named spells and abilities from targeting the object. Combat damage and effects that do not target it, such as ones that hit all units, still affect it."
    rules: [cr/758, cr/757.1, cr/355.10.d]
  - ask: "What if a unit becomes untargetable after it was targeted?"
    also: [hexproof in response, protect unit after being chosen, can't be chosen in reaction, does the spell fizzle if untargetable, make it unable to be chosen after the spell is played]
    told:
      - I aimed my removal and they answered by making it unchoosable, does my spell still hit
    answer: "If it is still untargetable when the spell or ability resolves, the instructions about it are ignored. Unrelated instructions still happen."
    rules: [cr/758.1, cr/758.2, cr/359.3.e.5]
  - ask: "How do I name a card?"
    also: [name a card, do i need the exact name, can i name a token, describe a card instead of naming, name a tag]
    told:
      - I have to name a card but can't remember what it is called, is describing it enough
    answer: "Give its exact name, or describe it so that only one card fits; it must be legal in the format and cannot be a token. A named tag must exist on some card or token."
    rules: [cr/761, cr/762, cr/763]
  - ask: "What does it mean to ignore a keyword?"
    also: [ignore deflect, ignore tank, bypass an ability, does ignoring remove the keyword]
    told:
      - my spell ignores deflect, does the unit lose it for my other spells too
    answer: "The ability is treated as inactive, but only for the action described and only for the player told to ignore it. It works as normal for everything else."
    rules: [cr/766, cr/767]
