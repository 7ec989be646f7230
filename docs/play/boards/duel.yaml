title: A duel against the bot
prompt: The first to 8 points wins. Tap a card to play it, and a unit to move it.
decks: [Forge, River]
seed: 3
