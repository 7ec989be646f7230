editions: {cr: "1.5", tr: "2026-10-09"}
topic: Deck building
questions:
  - ask: "What do I need to build a deck?"
    also: [deck building rules, what goes in a deck, deck requirements, how to make a legal deck, what cards do i need to play]
    told:
      - I have a pile of booster cards and want to make my first deck, what pieces does it need
    answer: "You need one Champion Legend, a Main Deck of at least 40 cards counting your Chosen Champion, a Rune Deck of 12 runes, and battlefields (three in every sanctioned mode). The cards must fit your Legend's domains."
    rules: [cr/103, cr/103.3, cr/103.4.a]
  - ask: "How many cards are in a Main Deck?"
    also: [deck size, minimum deck size, can i play more than 40 cards, maximum cards in deck, 40 card deck]
    told:
      - I can't decide on cuts, can I just run 45 or 50 cards for casual games
    answer: "At least 40, with no maximum in the Core Rules. Constructed competitions require exactly 40."
    rules: [cr/103.3, tr/601.1.b]
  - ask: "Does my Chosen Champion count toward the 40 cards?"
    also: [39 plus champion, is the champion part of the main deck, 40 or 41 cards, do legend runes and battlefields count toward deck size]
    same: [does my chosen champion count toward the 40, does my champion count towards the 40 cards, is my chosen champion part of the 40 cards, is my champion part of the 40]
    told:
      - I count 39 in my precon plus the champion that starts out, am I a card short, do the legend and runes count
    answer: "Yes, so a 40-card Main Deck is your Chosen Champion plus 39 others. Your Legend, runes and battlefields are not part of the 40."
    rules: [cr/103.3, cr/103, tr/402.1]
  - ask: "How many copies of a card can I have in my deck?"
    also: [copy limit, playset size, can i run 4 of a card, max duplicates, 3 of]
    told:
      - I pulled four of the same spell, can they all go in
    answer: "Your Main Deck may have up to three cards with the same name."
    rules: [cr/103.3.b]
  - ask: "Can I run extra copies of my Chosen Champion?"
    also: [does my champion count toward the 3 copies, three more of my champion in the deck, champion copy limit, duplicates of my commander]
    told:
      - my champion starts outside the deck, can I put three more of it in the forty
    answer: "Yes, up to two more. The copy that starts in your Champion Zone is one of the three you are allowed."
    rules: [cr/103.3.b.1, cr/103.3.b]
  - ask: "Can I play three copies each of two versions of the same champion?"
    also: [same character different subtitle, is the subtitle part of the name, six of one champion, different versions copy limit, different versions of one champion in a deck, same character with different subtitles]
    told:
      - I have two different cards of the same character with different titles, can I run a full set of each
    answer: "Yes. The subtitle is part of the name, so each version is a different card with its own limit of three."
    rules: [cr/103.3.b.2, cr/132.4]
  - ask: "Do copies in another language count as the same card?"
    also: [chinese and english copies, foreign cards copy limit, translated card name, mixing languages for extra copies]
    answer: "Yes. Every language's printing of a card has the same name for deck building and play, so they share the limit of three."
    rules: [cr/132.3, cr/103.3.b]
  - ask: "What is Domain Identity?"
    also: [color identity, which colors can i play, can i splash a third color, off color cards, do my cards have to match my legend]
    told:
      - my legend is red and purple and I really like a green card, can I include it if I add green runes
    answer: "It is the set of domains on your Champion Legend. Your deck may use only cards whose domains all fall within it, unless an effect makes an exception."
    rules: [cr/103.2.b.2, cr/103.2.b.1, cr/103.2.b.6]
  - ask: "Can I include a two-domain card if my Legend has only one of its domains?"
    also: [multicolor card deck building, dual color card one color matches, gold cards in my deck, do both domains need to match]
    told:
      - this card is two colors and my legend shares just one of them, is it allowed in my deck
    answer: "No. Your Domain Identity has to contain every domain on the card."
    rules: [cr/103.2.b.4]
  - ask: "Can cards with no domain go in any deck?"
    also: [colorless cards, neutral cards, domainless card deck building, card without a color]
    told:
      - this card is grey with no color symbol, which decks can use it
    answer: "Yes. A card that has no domain fits every Domain Identity."
    rules: [cr/103.2.b.5]
  - ask: "Do I have to use both of my Legend's domains?"
    also: [mono color deck, can i play only one color, single domain deck, minimum cards of each color]
    told:
      - my legend has two colors but I only own cards in one, is a one color deck legal
    answer: "No. Your cards must stay within your Legend's domains, but no rule makes you use all of them."
    rules: [cr/103.2.b.1, cr/103.2.b.3]
  - ask: "What is a Chosen Champion?"
    also: [how do i pick my champion, does my champion have to match my legend, commander, which unit starts outside the deck, legend vs champion]
    told:
      - can any champion card start next to my legend or does it need to be the same character
    answer: "It is a champion unit that shares your Legend's champion tag, picked when you build your deck. It is a separate card from your Legend and starts in your Champion Zone, from where you can play it."
    rules: [cr/103.3.a.2, cr/103.3.a.1, cr/108.3.d]
  - ask: "Do other copies of my Chosen Champion count as my Chosen Champion?"
    also: [second copy drawn from deck chosen champion, is only the starting copy my champion, same name champion status, does another version count as chosen champion]
    told:
      - I drew another copy of my champion from the deck, does an effect about my chosen champion work on that one
    answer: "Yes. During the game, each of your champion units with exactly that name counts, wherever it is. A version with a different subtitle does not."
    rules: [cr/103.3.a.3, cr/132.4]
  - ask: "Can I put champions that don't match my Legend in my deck?"
    also: [other champions in my deck, how many champion units can i run, off legend champion, mix different champions]
    told:
      - can I throw other characters into my deck when my legend is somebody else, as long as colors fit
    answer: "Yes, as long as they fit your Domain Identity. Only your Chosen Champion and your Signature cards need your Legend's champion tag."
    rules: [cr/103.3.a.2, cr/103.3.c, cr/103.3.d.2]
  - ask: "How many Signature cards can I have?"
    also: [signature spell limit, what is a signature card, 3 of each signature or 3 total, max signatures]
    told:
      - my legend has two different signature cards, can I play three of each
    answer: "Three in total, whatever their names, and each must carry your Legend's champion tag."
    rules: [cr/103.3.d.1, cr/103.3.d.2]
  - ask: "Can I use another champion's Signature card?"
    also: [signature spell with a different legend, signature matches my colors but not my legend, off champion signature, who can play signature cards]
    same: [can i use another champion's signature spell, can i put another champion's signature card in my deck]
    told:
      - this signature spell is in my colors but belongs to another character, may I run it
    answer: "No. A Signature card needs the same champion tag as your Legend, even if its domains fit your deck."
    rules: [cr/103.3.d.2]
  - ask: "Can a Signature unit be my Chosen Champion?"
    also: [signature unit in champion zone, any unit with the tag as champion, is a signature unit a champion, start with a signature card]
    answer: "No. Only a champion unit can be your Chosen Champion, and a Signature unit is not one, even with the right tag."
    rules: [cr/103.3.d.3, cr/103.3.a.2]
  - ask: "How many runes are in a Rune Deck?"
    also: [rune deck size, can i play more than 12 runes, how many lands, number of runes needed, fewer than twelve runes]
    told:
      - I keep running out of runes, can I put extra in the rune deck or cut some
    answer: "Exactly 12, all within your Legend's domains. They are shuffled as their own deck, apart from the Main Deck."
    rules: [cr/103.4.a, cr/161.2.a, cr/103.4.b]
  - ask: "Do my runes have to be split six and six?"
    also: [rune ratio, 7 5 rune split, can i run 12 of the same rune, does the copy limit apply to runes, rune color mix]
    same: [do my runes have to be 6 and 6, do i need six of each rune, do i need 6 of each rune]
    told:
      - my deck is mostly one color, can I go eight and four on runes or must it be even
    answer: "No. Any mix of 12 runes within your Legend's domains is legal, and the three-copy limit applies only to the Main Deck."
    rules: [cr/103.4.a.1, cr/103.4.a, cr/103.3.b]
  - ask: "How many battlefields do I bring with my deck?"
    also: [battlefields per deck, why do i have three battlefields, battlefield deck building, number of locations in a decklist]
    told:
      - why does the deck come with three battlefields when only one gets used
    answer: "The mode of play decides, and every sanctioned mode asks for three. At most one of yours is used in each game."
    rules: [cr/103.5.a, cr/487.4.a]
  - ask: "Can I bring more than one copy of the same battlefield?"
    also: [duplicate battlefields, three of the same battlefield, do battlefields have to be different, battlefield copy limit]
    told:
      - I only like one battlefield, can all three of mine be that card
    answer: "No. Each battlefield in your deck must have a different name."
    rules: [cr/103.5.c]
  - ask: "Do my battlefields have to match my Legend's domains?"
    also: [battlefield colors, can any deck use any battlefield, battlefield color identity, are battlefields neutral]
    told:
      - can I use any battlefield with any legend
    answer: "Only if the battlefield has a domain. One with no domain can go in any deck."
    rules: [cr/103.5.b, cr/103.2.b.5]
  - ask: "Can my Rune Deck include runes outside my Legend's domains?"
    also: [off color runes, third color of rune, do runes have to match my legend, which runes can i use]
    told:
      - can I put a few runes of a third color in
    answer: "No. Every rune must fit your Champion Legend's Domain Identity."
    rules: [cr/103.4.a.1]
  - ask: "Can my deck have more than 40 cards?"
    also: [maximum deck size, 41 cards, exactly 40]
    answer: "The Core Rules allow 40 or more. A constructed event needs exactly 40."
    rules: [cr/103.3, tr/601.1.b, tr/402.1]
  - ask: "Do Signature cards need my Chosen Champion in play?"
    also: [signature spell needs the champion, signature requirement in game]
    answer: "No. The limit applies to building your deck, and looks at your Legend."
    rules: [cr/103.3.d.2, cr/133.7.b]
  - ask: "Can two players use the same Legend or battlefield?"
    also: [mirror match, same battlefield as my opponent, duplicate battlefields in play]
    answer: "Opponents can. Teammates in 2v2 cannot."
    rules: [cr/491.8.h, cr/491.8.i, cr/487.5]
