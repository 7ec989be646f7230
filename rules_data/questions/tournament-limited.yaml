editions: {cr: "1.5", tr: "2026-10-09"}
topic: Sealed and draft
questions:
  - ask: "How does sealed work?"
    also: [sealed rules, how many packs in sealed, prerelease deck building, build from boosters, pre-rift rules]
    told:
      - going to my first prerelease, how many packs do we get and how do I make a deck from them
    answer: "You open 6 booster packs and build a Main Deck of 25 or more cards from them, in up to three domains. Whatever you leave out is your sideboard."
    rules: [tr/602.4.a.1, tr/602.4.a.2, tr/602.4.a.3]
  - ask: "How does a draft work?"
    also: [booster draft, how many packs in draft, which way to pass, draft pod size, pick and pass]
    told:
      - never drafted this game, how do the packs go round and what do I build
    answer: "About eight players each open 3 packs, one at a time, taking a card and passing the rest left, then right, then left. You end with 39 cards and build a Main Deck of at least 20."
    rules: [tr/602.4.b.2, tr/602.4.b.1, tr/602.4.b.3]
  - ask: "What is the minimum deck size in limited?"
    also: [sealed deck size, draft deck size, 25 cards or 40, can i play more than 25, prerelease minimum cards]
    told:
      - how small can my deck be at a prerelease
    answer: "At least 25 Main Deck cards in sealed and at least 20 in draft. You may play more."
    rules: [tr/602.4.a.2, tr/602.4.b.3]
  - ask: "How many domains can I play in limited?"
    also: [three colors in sealed, splash a third color, draft domain identity, do i have to match my legend in sealed]
    told:
      - my pool is spread over lots of colors, how many can I play
    answer: "Any three domains, or your Legend's domains plus one more."
    rules: [tr/602.4.a.3, tr/602.4.b.4]
  - ask: "Do I need a Legend or Chosen Champion in limited?"
    also: [didn't open a legend, no champion in sealed, draft without legend, extra card for no legend]
    told:
      - I opened no legend or no champion that fits, can I still play
    answer: "No. If you go without either or both, you draw one card as your first Beginning Phase of each game starts."
    rules: [tr/602.4.a.5, tr/602.4.a.5.b, tr/602.4.b.6]
  - ask: "Must my Chosen Champion match my Legend in limited?"
    also: [mismatched champion sealed, any champion in draft, wrong champ for legend prerelease, champion tag in limited]
    told:
      - the champion I opened is a different character from my legend, can I pair them at the prerelease
    answer: "No. Any champion unit within your deck's Domain Identity will do."
    rules: [tr/602.4.a.3.a, tr/602.4.b.4.a]
  - ask: "Can I play another champion's signature spell in limited?"
    also: [signature cards in sealed, signature without the legend, draft sig spell, opened a signature for another legend]
    told:
      - I pulled a signature spell but not its legend, is it playable in my sealed deck
    answer: "Yes, if all of its domains are in your deck's Domain Identity."
    rules: [tr/602.4.a.3.b, tr/602.4.b.4.b]
  - ask: "Can I play more than three copies of a card in limited?"
    also: [4 copies in sealed, copy limit draft, unique in sealed, opened five of the same card]
    answer: "Yes, as many as your pool has. The signature limit and Unique do not apply either."
    rules: [tr/602.4.a.6, tr/602.4.b.7, tr/602.4.a.6.a]
  - ask: "Where do my runes come from in limited?"
    also: [bring my own runes, do i draft runes, not enough runes in packs, basic lands for sealed]
    told:
      - do I need to open runes in my packs or can I bring them from home
    answer: "You may use basic runes from any source, as long as they fit your deck's Domain Identity."
    rules: [tr/602.1.a.2, tr/602.4.a.4, tr/602.4.b.5]
  - ask: "What if I do not open enough battlefields?"
    also: [blank battlefield, no battlefields in my pool, do i have to use my bad battlefield, battlefields in sealed]
    told:
      - my packs had fewer than three battlefields, what do I use
    answer: "Use blank battlefields, which have no rules text; you may choose them even over ones you opened. At Competitive and Professional events, show one with an official card turned back outward in an opaque sleeve."
    rules: [tr/602.3.d, tr/602.3.d.1, tr/602.3.d.2.a]
  - ask: "Can I rebuild my limited deck between games or rounds?"
    also: [change sealed deck between matches, switch colors after game 1, limited sideboard, continuous construction]
    told:
      - my sealed deck is bad, can I rebuild in other colors after a round
    answer: "Between games, yes: all your unused cards are your sideboard, and you may change domains, runes, Legend and Chosen Champion. Casual events normally allow changes between rounds too, but at higher levels each match starts with your registered deck."
    rules: [tr/602.3.f, tr/602.4.a.7.a, tr/602.3.e.1]
  - ask: "Are banned cards legal in limited?"
    also: [opened a banned card, ban list in draft, sealed bans, constructed ban applies to prerelease]
    told:
      - I opened a card that is on the ban list at a draft, can I play it
    answer: "Yes, unless the card is also banned in that limited format."
    rules: [tr/602.1.b]
  - ask: "Can I look at my picks during a draft?"
    also: [review drafted cards, check my pile, change my pick, talk during draft]
    told:
      - can I check what I have taken so far while drafting
    answer: "At Casual events, yes, whenever you are not holding other cards; at higher levels, only in the breaks a judge gives between packs. A card placed on your pile cannot go back."
    rules: [tr/602.4.b.2.h, tr/602.4.b.2.b.3]
  - ask: "How long do I get to build a sealed deck?"
    also: [deck building time, build timer prerelease, pool registration time, minutes to construct]
    told:
      - how much time do we get to build at a prerelease
    answer: "The recommendation is 30 minutes, after 20 for registering pools. Casual events with new cards can allow 45."
    rules: [tr/602.4.a.8.k]
  - ask: "Can someone help me build my limited deck?"
    also: [friend helps with sealed, tier list on phone during draft, deckbuilding advice, use an app while building]
    told:
      - can my friend help me put my sealed deck together
    answer: "Only at a Casual event where the head judge allows it. The same goes for using a device as a strategic aid."
    rules: [tr/602.3.c, tr/602.3.b, tr/602.4.b.2.e]
  - ask: "What if my pack has missing or wrong cards?"
    also: [mispack, short booster, extra rare in pack, damaged card in draft pack]
    told:
      - my booster had a card missing, what do I do
    answer: "You must tell a judge. The head judge may replace the pack."
    rules: [tr/602.2.b, tr/602.2.c]
  - ask: "Do I keep my cards if I drop from a limited event?"
    also: [leave draft with my picks, keep sealed pool, take unopened packs, opened a chase card and want to leave]
    told:
      - I opened something valuable and want to leave the draft, are the cards mine
    answer: "Yes. You own the cards you rightly have when you drop, including unopened packs."
    rules: [tr/414.5]
  - ask: "How does sealed work in 2v2?"
    also: [team sealed, packs for two headed, shared pool, doubles prerelease]
    told:
      - how many packs does a team get in two versus two sealed
    answer: "Each team builds both of its decks from one shared pool of 8 packs."
    rules: [tr/603.6]
  - ask: "Can I use the same battlefield twice in a limited match?"
    also: [two copies of a battlefield in sealed, duplicate battlefields in draft]
    told:
      - I opened two of the same battlefield, can I use it in both games
    answer: "In a best of three, each copy in your pool can be used once, so two copies cover two games."
    rules: [tr/602.3.e.4.a, tr/602.3.e.4]
  - ask: "Can I play the promo card from a limited event in my deck?"
    also: [prerelease promo in sealed deck, is the promo part of my pool]
    told:
      - we got a promo with our packs, does it go in my pool
    answer: "Not if the head judge says that it is outside your card pool."
    rules: [tr/602.1.a.1.a, tr/602.1.a.1]
  - ask: "What do I get for playing without a Legend or Chosen Champion in a draft?"
    also: [extra card for no legend, no champion compensation]
    answer: "One card, drawn as your first Beginning Phase starts, even if both are missing."
    rules: [tr/602.4.b.6.b, tr/602.4.b.6]
