editions: {cr: "1.5", tr: "2026-10-09"}
title: Zones
terms:
  Zone:
    means: >-
      A place where cards can be, with its own rules. Every zone is either part of the board or a non-board zone.
    rule: cr/106
    related: [Board, Non-board zone, Play area]
  Play area:
    means: >-
      All of the game's zones taken together, on the board and off it.
    rule: cr/106
    related: [Zone, Board, Non-board zone]
    forms: [play area, Play Area]
  Board:
    means: >-
      The zones where things are in play: the bases, the Battlefield Zone, the Facedown Zones and the Legend Zones.
    rule: cr/107
    related: [Base, Battlefield Zone, Facedown Zone, Legend Zone]
  Base:
    means: >-
      Your home location on the board. Your runes go there, as do your gear and any of your units that are not at a
      battlefield.
    rule: cr/107.1
    related: [Location, Board, Recall, Standard Move]
  Battlefield Zone:
    means: >-
      The part of the board that holds the battlefields. Each battlefield in it is a separate location.
    rule: cr/107.2
    related: [Battlefield, Board, Location]
    forms: [Battlefield Zone, Battlefield Zones]
  Facedown Zone:
    means: >-
      The space at each battlefield for a facedown card, normally just one. Only the battlefield's controller can
      keep a card there, and it is not a location.
    rule: cr/107.3
    related: [Hide, Hidden, Facedown, Battlefield]
    forms: [Facedown Zone, Facedown Zones, facedown zone]
  Legend Zone:
    means: >-
      The part of the board where your Champion Legend stays all game. It is not a location.
    rule: cr/107.4
    related: [Champion Legend, Legend, Board]
    forms: [Legend Zone, Legend Zones]
  Non-board zone:
    means: >-
      Any zone off the board: the chain, hands, trashes, Champion Zones, deck zones and banishments. An object that
      enters or leaves one becomes a new object.
    rule: cr/108
    related: [Hand, Trash, Chain, Banishment]
    forms: [non-board zone, non-board zones, Non-board zones]
  Chain:
    means: >-
      The zone where cards and abilities go as they are played, and where players can respond to spells and
      abilities. The newest item resolves first, and the chain exists only while something is on it.
    rule: cr/328
    related: [Chain item, HOT FEPR, Closed State, Priority]
    forms: [chain, chains]
  Trash:
    means: >-
      Your pile of killed and discarded cards and finished spells. Anyone may look through it, and its order does
      not matter.
    rule: cr/108.2
    related: [Kill, Discard, Burn out, Recycle]
    forms: [trash, trashes]
  Champion Zone:
    means: >-
      Where your Chosen Champion starts the game, in view of everyone. You can play it from there by the normal
      rules, but it does not normally go back.
    rule: cr/108.3
    related: [Chosen Champion, Play]
    forms: [Champion Zone, Champion Zones]
  Main Deck:
    means: >-
      The deck you draw from: at least 40 units, gear and spells, counting your Chosen Champion. It may have up to
      three cards of any one name.
    rule: cr/103.3
    related: [Main Deck Zone, Draw, Burn out, Chosen Champion]
    forms: [Main Deck, Main Decks]
  Main Deck Zone:
    means: >-
      Where your Main Deck sits face down. How many cards it has is public, but their order is secret.
    rule: cr/108.4
    related: [Main Deck, Secret information]
    forms: [Main Deck Zone, Main Deck Zones]
  Rune Deck:
    means: >-
      Your separate deck of exactly 12 runes. You channel runes from the top, and recycled runes go to the bottom.
    rule: cr/161.2
    related: [Rune, Channel, Recycle, Rune Deck Zone]
    forms: [Rune Deck, Rune Decks]
  Rune Deck Zone:
    means: >-
      Where your Rune Deck sits face down. The order of its runes is secret.
    rule: cr/108.5
    related: [Rune Deck, Secret information]
    forms: [Rune Deck Zone, Rune Deck Zones]
  Banishment:
    means: >-
      The zone your banished cards go to, from which they are hard to get back. Anyone may look at them.
    rule: cr/108.6
    related: [Banish, Replace, Trash]
    forms: [banishment, Banishment]
  Hand:
    means: >-
      The zone your drawn cards go to. The cards are private, but how many you have is public.
    rule: cr/108.7
    related: [Draw, Discard, Private information]
